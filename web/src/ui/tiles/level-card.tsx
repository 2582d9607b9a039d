// One ranked level: its picture, the strip below it, and why it scored as it did.
import type { RankedLevel } from '../../../../wasm/api/types.ts';
import { Warning } from '../controls.tsx';
import { capitalised, formatNumber } from '../format.ts';
import { Tiles } from './picture.tsx';

interface Scaled {
  ranked: RankedLevel;
  /** Shared by all cards, so that they compare by eye: the tiles across a card, and the effect that fills the strip. */
  scale: { columns: number; effect: number };
}

/** In tiles, above and below the strip's middle line. */
const stripReach = 3;
/** Narrower than this, in pixels, tiles can't be told apart, and the level scrolls instead. */
const smallestTile = 5;

const wayOf = (effect: number) => (effect > 0 ? 'raises' : 'lowers');

export function formatChance(margin: number): string {
  return `${Math.min(99, Math.max(1, Math.round(100 / (1 + Math.exp(-margin)))))}%`;
}

function Strip({ ranked: { level, strip }, scale }: Scaled) {
  const width = level.width / strip.length;
  const middle = level.height + 0.8 + stripReach;
  return Array.from(strip, (effect, part) => {
    const x = part * width;
    const height = Math.max(0.1, (stripReach * Math.abs(effect)) / scale.effect);
    const columns = `columns ${Math.round(x) + 1}–${Math.round(x + width)}`;
    return (
      <g class={`part ${wayOf(effect)}`}>
        <title>{`The stretch around ${columns} ${wayOf(effect)} the score by ${formatNumber(Math.abs(effect))}`}</title>
        <rect class="band" x={x} y={-1} width={width} height={middle + stripReach + 1} />
        <rect x={x + 0.15} y={effect > 0 ? middle - height : middle} width={width - 0.3} height={height} rx={0.25} />
      </g>
    );
  });
}

function Picture({ ranked, scale }: Scaled) {
  const { name, width, height } = ranked.level;
  const columnOf = (effect: number) => Math.round(((ranked.strip.indexOf(effect) + 0.5) * width) / ranked.strip.length);
  const [best, worst] = [Math.max, Math.min].map((pick) => columnOf(pick(...ranked.strip)));
  const label = `${name}: best around column ${best}, worst around column ${worst}, of ${width}`;
  const style = { width: `max(${smallestTile * width}px, ${(100 * width) / scale.columns}%)` };
  return (
    <div class="tile-picture" tabIndex={0}>
      <svg viewBox={`0 -1 ${width} ${height + 2 * stripReach + 2}`} role="img" aria-label={label} style={style}>
        <rect class="sky" y={-1} width={width} height={height + 1} />
        <Tiles {...ranked.level} />
        <Strip ranked={ranked} scale={scale} />
      </svg>
    </div>
  );
}

export function LevelCard({ ranked, place, scale }: Scaled & { place: number }) {
  const { level, score, reasons, unfamiliar } = ranked;
  return (
    <li class="tile-level">
      <header>
        <span class="tile-rank">{place}</span>
        <h3 class="grow">{level.name}</h3>
        <p>
          <strong>{formatChance(score)}</strong> against an average level
        </p>
        <p>
          score <strong class="score">{formatNumber(score, true)}</strong>
        </p>
      </header>
      <Picture ranked={ranked} scale={scale} />
      <ul class="row wrap" aria-label="Main reasons">
        {reasons.map(({ feature, above_average, effect }) => (
          <li class={`badge ${wayOf(effect)}`} title="The change in score, against an average amount">
            <b>{formatNumber(effect, true)}</b> {capitalised(feature)}: {above_average ? 'above' : 'below'} average
          </li>
        ))}
      </ul>
      {unfamiliar.length > 0 && (
        <Warning>
          Unlike any level that the model learned from, in: {unfamiliar.join(', ')}. Its score is a guess.
        </Warning>
      )}
    </li>
  );
}

// One ranked level: its picture, the strip below it, and why it scored as it did.
import type { RankedLevel } from '../../../wasm/api/types.ts';
import { h } from '../ui/dom.ts';
import { capitalised, formatNumber } from '../ui/format.ts';
import { icon } from '../ui/icons.ts';
import { svg, tilePaths } from './picture.ts';

/** What all cards of a ranking share, so that they can be compared by eye. */
export interface CardScale {
  /** The tiles that fit across a card. */
  columns: number;
  /** The effect that fills the strip. */
  effect: number;
}

/** In tiles, above and below the strip's middle line. */
const stripReach = 3;
/** Narrower than this, in pixels, tiles can't be told apart, and the level scrolls instead. */
const smallestTile = 5;

export function formatChance(margin: number): string {
  return `${Math.min(99, Math.max(1, Math.round(100 / (1 + Math.exp(-margin)))))}%`;
}

function stripParts({ level, strip }: RankedLevel, scale: CardScale): SVGElement[] {
  const width = level.width / strip.length;
  const middle = level.height + 0.8 + stripReach;
  return Array.from(strip, (effect, part) => {
    const x = part * width;
    const height = Math.max(0.1, (stripReach * Math.abs(effect)) / scale.effect);
    const columns = `columns ${Math.round(x) + 1}–${Math.round(x + width)}`;
    return svg(
      'g',
      { class: effect > 0 ? 'part raises' : 'part lowers' },
      svg(
        'title',
        {},
        `The stretch around ${columns} ${effect > 0 ? 'raises' : 'lowers'} the score by ${formatNumber(Math.abs(effect))}`,
      ),
      svg('rect', { class: 'band', x, y: -1, width, height: middle + stripReach + 1 }),
      svg('rect', { x: x + 0.15, y: effect > 0 ? middle - height : middle, width: width - 0.3, height, rx: 0.25 }),
    );
  });
}

function levelPicture(ranked: RankedLevel, scale: CardScale): HTMLElement {
  const { name, width, height } = ranked.level;
  const columnOf = (effect: number) => Math.round(((ranked.strip.indexOf(effect) + 0.5) * width) / ranked.strip.length);
  const [best, worst] = [Math.max, Math.min].map((pick) => columnOf(pick(...ranked.strip)));
  const picture = svg(
    'svg',
    {
      viewBox: `0 -1 ${width} ${height + 2 * stripReach + 2}`,
      role: 'img',
      'aria-label': `${name}: best around column ${best}, worst around column ${worst}, of ${width}`,
    },
    svg('rect', { class: 'sky', y: -1, width, height: height + 1 }),
    ...tilePaths(ranked.level),
    ...stripParts(ranked, scale),
  );
  picture.style.width = `max(${smallestTile * width}px, ${(100 * width) / scale.columns}%)`;
  return h('div', { className: 'tile-picture', tabIndex: 0 }, picture);
}

export function levelCard(ranked: RankedLevel, place: number, scale: CardScale): HTMLElement {
  const { level, score, reasons, unfamiliar } = ranked;
  const reasonBadges = reasons.map(({ feature, above_average, effect }) =>
    h(
      'li',
      {
        className: `badge ${effect > 0 ? 'raises' : 'lowers'}`,
        title: 'The change in score, against an average amount',
      },
      h('b', {}, formatNumber(effect, true)),
      ` ${capitalised(feature)}: ${above_average ? 'above' : 'below'} average`,
    ),
  );
  return h(
    'li',
    'tile-level',
    h(
      'header',
      {},
      h('span', 'tile-rank', `${place}`),
      h('h3', 'grow', level.name),
      h('p', {}, h('strong', {}, formatChance(score)), ' against an average level'),
      h('p', {}, 'score ', h('strong', 'score', formatNumber(score, true))),
    ),
    levelPicture(ranked, scale),
    h('ul', { className: 'row wrap', ariaLabel: 'Main reasons' }, reasonBadges),
    unfamiliar.length > 0 &&
      h(
        'p',
        'warning',
        icon('warning'),
        `Unlike any level that the model learned from, in: ${unfamiliar.join(', ')}. Its score is a guess.`,
      ),
  );
}

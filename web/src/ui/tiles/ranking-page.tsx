// Tile levels take the place of the 3D view.
import { useState } from 'preact/hooks';
import type { PreferenceCard, RankedLevel, Ranking } from '../../../../wasm/api/types.ts';
import { readRanking } from '../../actions/ranking.ts';
import { state, updateLook } from '../../state/store.ts';
import { Button, Facts, Section, Warning } from '../controls.tsx';
import { Select } from '../fields.tsx';
import { formatPercent } from '../format.ts';
import { usePromise } from '../use-promise.ts';
import { formatChance, LevelCard } from './level-card.tsx';
import { TileKey } from './picture.tsx';
import './tiles.css';

const levelsAtOnce = 20;

/** Any two of the levels, and the chance that each is preferred. */
function HeadToHead(ranking: Omit<Ranking, 'card'>) {
  const { levels, first, second } = { ...ranking, ...state.look.pair };
  const choose = (side: string) => (level: string) => updateLook({ pair: { first, second, [side]: Number(level) } });
  const margin = levels[first].score - levels[second].score;
  const leads = [margin, -margin];
  const choices = levels.map(({ level }, i): [string, string] => [`${i}`, `${i + 1}. ${level.name}`]);
  const gridTemplateColumns = leads.map((lead) => `${parseInt(formatChance(lead))}fr`).join(' ');
  return (
    <Section title="Chance of being preferred">
      <div class="duel">
        <Select label="First level" choices={choices} value={`${first}`} choose={choose('first')} />
        <div class="chances" role="status" style={{ gridTemplateColumns }}>
          {leads.map((lead) => (
            <strong class={lead > 0 ? 'ahead' : ''}>{formatChance(lead)}</strong>
          ))}
        </div>
        <Select label="Second level" choices={choices} value={`${second}`} choose={choose('second')} />
      </div>
    </Section>
  );
}

function LevelList({ levels }: { levels: RankedLevel[] }) {
  const [shown, setShown] = useState(levelsAtOnce);
  const scale = {
    columns: levels.reduce((most, { level }) => Math.max(most, level.width), 100),
    effect: levels.reduce((most, { strip }) => Math.max(most, ...strip.map(Math.abs)), 0.1),
  };
  return (
    <Section title={levels.length > 1 ? 'Ranking' : 'Level'}>
      <p class="quiet">
        The bars under a level show which stretches <b class="raises">raise</b> or <b class="lowers">lower</b> its
        score, against the rest of that level.
      </p>
      <ol>
        {levels.slice(0, shown).map((ranked, i) => (
          <LevelCard ranked={ranked} place={i + 1} scale={scale} />
        ))}
      </ol>
      {shown < levels.length && (
        <Button onClick={() => setShown(shown + levelsAtOnce)}>Show more ({levels.length - shown} left)</Button>
      )}
      <TileKey levels={levels.map(({ level }) => level)} />
    </Section>
  );
}

function ModelCard({ source, votes, method, held_out, beats_chance }: PreferenceCard) {
  const results = held_out.map(({ split, accuracy, low, high }): [string, string] => [
    split,
    `${formatPercent(accuracy)} (${formatPercent(low)} to ${formatPercent(high)})`,
  ]);
  return (
    <div class="tile-model">
      <Section title="The model">
        <p>
          {source}: {votes}
        </p>
        <p>{method}.</p>
        <p class="quiet">
          It finds what goes with winning a vote, which need not be the cause, and it doesn't check that a level can be
          finished.
        </p>
        <p class="quiet">
          To use your own model, from playheat prefer train, or a legend for another game, drop it together with the
          levels.
        </p>
      </Section>
      <Section title="Held-out votes predicted rightly">
        <Facts rows={[...results, ['Coin toss', '50%']]} />
        <p class="quiet">
          <span class={beats_chance ? 'badge good' : 'badge bad'}>
            {beats_chance ? 'Better than chance' : 'Not shown to beat chance'}
          </span>{' '}
          Brackets give 95% intervals.
        </p>
      </Section>
    </div>
  );
}

const Ranked = ({ card, levels, ...pair }: Ranking) => (
  <div class={card.beats_chance ? 'tiles' : 'tiles unproven'}>
    <header>
      <h1>{levels.length > 1 ? `${levels.length.toLocaleString('en-GB')} levels, ranked` : 'One level, scored'}</h1>
      <p>
        Predicted from the tiles alone, by a model of the {card.source} votes{card.question && ` on “${card.question}”`}
      </p>
    </header>
    {!card.beats_chance && (
      <Warning>This model has not been shown to beat a coin toss on new levels. Don't rely on its order.</Warning>
    )}
    {levels.length > 1 && <HeadToHead levels={levels} {...pair} />}
    <LevelList levels={levels} />
    <ModelCard {...card} />
  </div>
);

export function RankingPage({ bytes }: { bytes: Uint8Array }) {
  const ranking = usePromise(() => readRanking(bytes), [bytes]);
  return <div class="ranking">{ranking && <Ranked {...ranking} />}</div>;
}

import type { Comparison } from '../../../wasm/api/types.ts';
import { compareWithFiles, setEarlier } from '../actions/comparing.ts';
import { isViewer } from '../links/viewer.ts';
import { chosenLayer, currentEvaluation } from '../state/derived.ts';
import { counterpartIn } from '../state/playtest.ts';
import { state, updateLook } from '../state/store.ts';
import type { Look } from '../state/types.ts';
import { Button, Facts, Section } from './controls.tsx';
import { Segmented } from './fields.tsx';
import { RegionRow, ShortList } from './findings-panel.tsx';
import { formatNumber } from './format.ts';
import { chooseFiles } from './input/files.ts';
import { KeptVersions } from './kept-work.tsx';

const ways: [Look['compare'], string][] = [
  ['off', 'This one'],
  ['side', 'Side by side'],
  ['difference', 'Difference'],
];

function Changes({ summary, regions, figures }: Comparison) {
  const places = regions.toSorted((a, b) => b.area - a.area).map((each) => <RegionRow {...each} area={undefined} />);
  const number = (value?: number) => (value === undefined ? 'none' : formatNumber(value));
  const moved = figures.filter(({ before, after }) => number(before) !== number(after));
  return (
    <>
      <Section title="Summary">
        {summary.map((sentence) => (
          <p>{sentence}</p>
        ))}
      </Section>
      {places.length > 0 && (
        <Section title="Where">
          <ShortList rows={places} />
        </Section>
      )}
      {moved.length > 0 && (
        <Section title="Figures" folded>
          <Facts
            rows={moved.map(({ title, unit, before, after }) => [
              title,
              `${number(before)} → ${number(after)} ${unit}`,
            ])}
          />
        </Section>
      )}
    </>
  );
}

export function ComparePanel() {
  const { before, comparison, look } = state;
  const lacksLayer = before && !counterpartIn(before.evaluation, chosenLayer());
  return (
    <>
      {before && (
        <Segmented
          label="Comparison"
          choices={ways}
          value={look.compare}
          choose={(compare) => updateLook({ compare })}
        />
      )}
      {lacksLayer && <p class="quiet">The earlier version lacks this layer.</p>}
      {comparison && <Changes {...comparison} />}
      <Section title="Earlier version">
        {before ? (
          <p>{state.beforeTitle ?? before.evaluation.name}</p>
        ) : (
          <p class="quiet">Drop a new export of this level, and the one on show becomes the earlier version. Or:</p>
        )}
        {!isViewer && (
          <div class="row wrap">
            <Button onClick={() => chooseFiles(compareWithFiles)}>Choose the earlier version…</Button>
            {state.source && currentEvaluation() && (
              <Button onClick={() => setEarlier({ ...state.shown! }, 'This version, before your later changes')}>
                Compare later changes with this
              </Button>
            )}
          </div>
        )}
      </Section>
      <KeptVersions />
    </>
  );
}

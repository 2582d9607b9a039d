import type { VNode } from 'preact';
import type { Layer, Region, RegionKind } from '../../../wasm/api/types.ts';
import { visit } from '../actions/looking.ts';
import { currentPalette } from '../state/derived.ts';
import { state } from '../state/store.ts';
import { cssColour, rampOf, shareOfScale } from '../view/colours.ts';
import { Button, Facts, Folded, Section, type Children } from './controls.tsx';
import { capitalised, formatArea, formatNumber } from './format.ts';
import { Notes } from './notes.tsx';
import { ReviewFindings } from './review/findings.tsx';
import { Pacing } from './review/pacing.tsx';
import { Suggestions } from './review/suggestions.tsx';
import { Areas, Timings } from './review/tables.tsx';

const regionTitles: Record<RegionKind, string> = {
  best: 'Best regions',
  worst: 'Worst regions',
  dead_end: 'Dead ends',
  trap: 'No way out',
  unreachable: 'Out of reach',
};
const listedAtFirst = 3;
const twoDecimals = { minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: 'exceptZero' } as const;
const storeyHint = 'Much of this level lies under other floor. The storey buttons below the slice uncover it.';

/** A place that a click flies to. */
export const RegionRow = (region: Pick<Region, 'centre' | 'description'> & Children & { area?: number }) => (
  <Button class="region" onClick={() => visit(region.centre)}>
    {region.children}
    <span>{capitalised(region.description)}</span>
    {region.area !== undefined && <small>{formatArea(region.area)}</small>}
  </Button>
);

export function ShortList({ rows }: { rows: VNode[] }) {
  if (rows.length <= listedAtFirst + 1) return rows;
  return [
    rows.slice(0, listedAtFirst),
    <Folded summary={`${rows.length - listedAtFirst} more`}>{rows.slice(listedAtFirst)}</Folded>,
  ];
}

function Chip({ layer, value }: { layer: Layer; value: number }) {
  const ramp = rampOf(currentPalette(), layer);
  const background = cssColour(ramp[Math.round(shareOfScale(layer, value) * (ramp.length - 1))]);
  return (
    <b class="chip" title={layer.unit}>
      <i style={{ background }} />
      {value.toLocaleString('en-GB', twoDecimals)}
    </b>
  );
}

export function FindingsPanel() {
  const { evaluation, drawing } = state.shown!;
  const { regions, figures, layers, review } = evaluation;
  const isStacked = drawing && drawing.storeys.stacked >= 0.25 && drawing.storeys.cuts.length > 0;
  const isValued = ({ kind }: Region) => (kind === 'best' || kind === 'worst') && layers[0]?.scale !== 'neutral';
  const listed = regions.filter(({ kind }) => !review || kind !== 'trap');
  const notices = [...(isStacked ? [storeyHint] : []), ...evaluation.notices].map((notice) => <p>{notice}</p>);
  return (
    <>
      {!drawing && <p class="quiet">There is no heat yet.</p>}
      <Suggestions />
      <ReviewFindings />
      {notices.length > 0 && (
        <Section title="Good to know">
          <div class="notices">
            <ShortList rows={notices} />
          </div>
        </Section>
      )}
      <Notes />
      <Pacing />
      <Timings />
      <Areas />
      {Object.entries(regionTitles).map(([kind, title]) => {
        const rows = listed
          .filter((region) => region.kind === kind)
          .map((region) => (
            <RegionRow {...region}>{isValued(region) && <Chip layer={layers[0]} value={region.value} />}</RegionRow>
          ));
        return (
          rows.length > 0 && (
            <Section key={kind} title={title} folded={kind !== 'best' && kind !== 'worst'}>
              <ShortList rows={rows} />
            </Section>
          )
        );
      })}
      {figures.length > 0 && (
        <Section title="Figures and balance" folded>
          <Facts
            rows={figures.map(({ title, value, unit, description }) => [
              title,
              `${formatNumber(value)} ${unit}`,
              description,
            ])}
          />
        </Section>
      )}
    </>
  );
}

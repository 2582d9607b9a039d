import type { Evaluation, Region, RegionKind, Storeys } from '../../../wasm/api/types.ts';
import { visit } from '../actions/looking.ts';
import { currentPalette } from '../state/derived.ts';
import { state } from '../state/store.ts';
import { cssColour, rampOf, shareOfScale } from '../view/colours.ts';
import { button, facts, h, section, type Child } from './dom.ts';
import { capitalised, formatArea, formatNumber } from './format.ts';
import { notesSection } from './notes.ts';

const regionTitles: Record<RegionKind, string> = {
  best: 'Best regions',
  worst: 'Worst regions',
  dead_end: 'Dead ends',
  trap: 'No way out',
  unreachable: 'Out of reach',
};
const listedAtFirst = 3;
const twoDecimals = { minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: 'exceptZero' } as const;

/** A place that a click flies to. */
export function regionRow(
  region: Pick<Region, 'centre' | 'description'> & { area?: number },
  lead?: Child,
): HTMLElement {
  const words = h('span', {}, capitalised(region.description));
  return button(
    [lead, words, region.area !== undefined && h('small', {}, formatArea(region.area))],
    () => visit(region.centre),
    'region',
  );
}

export function shortList(rows: HTMLElement[]): Child {
  if (rows.length <= listedAtFirst + 1) return rows;
  const more = h('summary', {}, `${rows.length - listedAtFirst} more`);
  return [rows.slice(0, listedAtFirst), h('details', {}, more, rows.slice(listedAtFirst))];
}

function valueChip({ layers: [layer] }: Evaluation, { kind, value }: Region): Child {
  if ((kind !== 'best' && kind !== 'worst') || layer.scale === 'neutral') return undefined;
  const ramp = rampOf(currentPalette(), layer);
  const swatch = h('i');
  swatch.style.background = cssColour(ramp[Math.round(shareOfScale(layer, value) * (ramp.length - 1))]);
  return h('b', { className: 'chip', title: layer.unit }, swatch, value.toLocaleString('en-GB', twoDecimals));
}

function storeyHint(storeys?: Storeys): string[] {
  if (!storeys || storeys.stacked < 0.25 || storeys.cuts.length === 0) return [];
  return ['Much of this level lies under other floor. The storey buttons below the slice uncover it.'];
}

export function findingsPanel(): Child {
  const { evaluation, drawing } = state.shown!;
  const { regions, figures } = evaluation;
  const notices = [...storeyHint(drawing?.storeys), ...evaluation.notices];
  return [
    !drawing && h('p', 'quiet', 'There is no heat yet.'),
    notices.length > 0 &&
      section('Good to know', h('div', 'notices', shortList(notices.map((notice) => h('p', {}, notice))))),
    notesSection(),
    Object.entries(regionTitles).map(([kind, title]) => {
      const rows = regions
        .filter((region) => region.kind === kind)
        .map((region) => regionRow(region, valueChip(evaluation, region)));
      return rows.length > 0 && section(title, shortList(rows));
    }),
    figures.length > 0 &&
      section(
        'Figures and balance',
        facts(
          figures.map(({ title, value, unit, description }) => [title, `${formatNumber(value)} ${unit}`, description]),
        ),
      ),
  ];
}

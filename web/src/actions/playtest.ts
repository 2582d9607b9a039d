// Filters the playtest on show. The worker keeps its tracks, so the level is not evaluated again.
import type { Condition, Layer, PlayFilter, PlaySpot, PlaytestQuery, PlaytestView } from '../../../wasm/api/types.ts';
import { chosenLayer } from '../state/derived.ts';
import { currentQuery, currentReport, firstGroupId } from '../state/playtest.ts';
import { state, update, updateLook, watch } from '../state/store.ts';
import type { Shown } from '../state/types.ts';
import { call } from '../worker/client.ts';
import { withView } from '../worker/playtest.ts';
import { inputsOf, repaint } from './evaluating.ts';
import { visit } from './looking.ts';
import { task } from './task.ts';

/** Those that a quick view leaves blank. */
const slowLayers = ['traffic', 'chokepoint', 'played_enjoyment'];

export function ask(patch: PlaytestQuery) {
  const query = { ...currentQuery(), ...patch };
  if (state.source) return update({ wantedQuery: query });
  // In a finished result, what was sent can only be hidden and shown.
  const { evaluation } = state.shown!;
  update({ shown: { ...state.shown, evaluation: { ...evaluation, playtest: { ...evaluation.playtest!, query } } } });
}

function withCondition(filter: PlayFilter, { column, values }: Condition): PlayFilter {
  const others = filter.where?.filter((each) => each.column !== column) ?? [];
  return { ...filter, where: values.length > 0 ? [...others, { column, values }] : others };
}

/** The second group is the first, but for this. */
export const versusCondition = () => currentQuery().versus?.where?.at(-1);

function askGroups(filter: PlayFilter, second?: Condition) {
  ask({ filter, versus: second && withCondition(filter, second) });
  if (chosenLayer()?.group !== 'measured') updateLook({ layer: second ? 'time_share' : 'time_spent' });
}

/** No value is all of them. */
export const filterBy = (column: string, value?: string) =>
  askGroups(withCondition(currentQuery().filter ?? {}, { column, values: value ? [value] : [] }), versusCondition());

export const filterTime = (window: Pick<PlayFilter, 'from' | 'to'>) =>
  askGroups({ ...currentQuery().filter, ...window }, versusCondition());

export const compareWith = (second: Condition) => askGroups(currentQuery().filter ?? {}, second);

export const valuesOf = (column: string) =>
  currentQuery().filter?.where?.find((each) => each.column === column)?.values ?? [];

/** Starts with the column's chosen value, or its first, against another. No column ends the comparison. */
export function compareBy(column?: string) {
  const old = versusCondition();
  const filter = withCondition(currentQuery().filter ?? {}, { column: old?.column ?? '', values: [] });
  const values = currentReport()!.columns.find(({ name }) => name === column)?.values;
  if (!column || !values) {
    askGroups(filter);
    const id = firstGroupId(state.look.layer);
    return updateLook({ layer: id === 'time_share' ? 'time_spent' : id, bothGroups: false });
  }
  const first = valuesOf(column)[0] ?? values[0];
  const second = { column, values: [values.find((value) => value !== first)!] };
  askGroups(withCondition(filter, { column, values: [first] }), second);
  if (!old) showGroups('side');
}

export function showGroups(way: 'first' | 'side' | 'difference') {
  const id = firstGroupId(state.look.layer);
  const layer = id.endsWith('_per_minute') ? id : 'time_share';
  updateLook({
    layer: way === 'difference' ? `difference_${layer}` : layer,
    bothGroups: way === 'side',
    compare: 'off',
  });
}

/** As points, over their rate. */
export function showEvents(name: string, rate?: string) {
  ask({ events: name });
  if (rate) updateLook({ layer: state.look.layer.startsWith('difference_') ? `difference_${rate}` : rate });
}

export function visitSpot({ layer, centre }: PlaySpot) {
  updateLook({ layer });
  visit(centre);
}

function showing(shown: Shown, view: PlaytestView, legends: Shown['legends']): Shown {
  const evaluation = withView(shown.evaluation, view);
  const legendOf = (layer: Layer, i: number) => legends![view.layers.indexOf(layer)] ?? shown.legends![i];
  return { ...shown, evaluation, legends: evaluation.layers.map(legendOf) };
}

async function answer() {
  let answered: PlaytestQuery | undefined;
  while (state.wantedQuery && !state.stale) {
    const { wantedQuery: query, shown } = state;
    // What takes longest comes second, unless it is on show.
    const isQuick = query !== answered && !slowLayers.includes(state.look.layer);
    const result = await call('filterLogs', inputsOf(state), query, isQuick).catch((error) => {
      if (state.wantedQuery === query) update({ wantedQuery: undefined });
      throw error;
    });
    if (state.shown !== shown || state.stale) continue;
    if (result) update({ shown: showing(shown!, result.view, result.legends) });
    if (state.wantedQuery === query && result?.view.complete !== false) update({ wantedQuery: undefined });
    answered = query;
  }
}

let running: Promise<void> | undefined;

/** Resolves once what is on show answers the query, or has failed to. */
export async function refilter(): Promise<void> {
  await repaint();
  if (!state.wantedQuery || state.stale) return running;
  await (running ??= task('Filtering', answer).then(() => void (running = undefined)));
}

export function keepPlaytestFresh() {
  watch(
    () => [state.wantedQuery, state.stale],
    () => state.wantedQuery && void refilter(),
  );
}

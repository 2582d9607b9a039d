// What follows from the state.
import { computed } from '@preact/signals';
import type { Evaluation, FloorPlan, Layer, Legend, Marker, Palette, Review } from '../../../wasm/api/types.ts';
import { applyEdits } from '../space/marker-edits.ts';
import { counterpartIn, layerIn } from './playtest.ts';
import { state } from './store.ts';
import type { Search, Workspace } from './types.ts';

const markers = computed(() =>
  state.source ? applyEdits(state.fileMarkers, state.edits) : (state.shown?.evaluation.markers ?? []),
);

export const currentMarkers = (): Marker[] => markers.value;

/** The evaluation on show, unless only its geometry is ready. */
export function currentEvaluation(): Evaluation | undefined {
  return state.shown?.drawing && state.shown.evaluation;
}

export const currentReview = (): Review | undefined => currentEvaluation()?.review;

export function currentPick() {
  const { findings = [], timings = [], pacing = [] } = currentReview() ?? {};
  return [...findings, ...timings, ...pacing].find((each) => each === state.picked);
}

export const currentRuler = () =>
  state.tool === 'ruler' && state.ruler?.workspace === state.id ? state.ruler : undefined;

/** Until the user makes a change of their own to the markers. */
export function currentSearch(): Search | undefined {
  const { search, edits } = state;
  return search?.base === edits || search?.found.some((each) => each.edits === edits) ? search : undefined;
}

export const projectIn = ({ id, origin }: Workspace): string => origin?.project ?? id;
export const currentProject = (): string => projectIn(state);

export function isPainting({ layers }: Evaluation): boolean {
  return layers[0]?.id === 'painting';
}

export function paintedShare({ areas }: FloorPlan, painting: Float32Array, value: number): string {
  const total = areas.reduce((sum, area) => sum + area, 0);
  const percent = (100 * areas.reduce((sum, area, point) => sum + (painting[point] === value ? area : 0), 0)) / total;
  return percent > 0 && percent < 1 ? '<1%' : `${Math.round(percent)}%`;
}

const layerId = computed(() => state.look.layer);
const layer = computed(() => {
  const layers = state.shown?.evaluation.layers ?? [];
  const found = layers.find(({ id }) => id === layerId.value) ?? layers.at(0);
  return found && state.painting ? { ...found, values: state.painting } : found;
});

/** The layer that the user chose, or the first where the level lacks it. */
export const chosenLayer = (): Layer | undefined => layer.value;

const isFitted = computed(() => state.look.fitScale);

/** The chosen layer's two legends. */
export const chosenLegends = () =>
  state.shown?.legends?.[state.shown.evaluation.layers.findIndex(({ id }) => id === chosenLayer()?.id)];

const legend = computed(() => (isFitted.value && chosenLegends()?.fitted) || chosenLegends()?.usual);

function onTheScale(layer?: Layer): Layer | undefined {
  return layer && legend.value ? { ...layer, low: legend.value.low, high: legend.value.high } : layer;
}

const scaled = computed(() => onTheScale(chosenLayer()));
const earlier = computed(() => onTheScale(counterpartIn(state.before?.evaluation, chosenLayer())));
const bothGroups = computed(() => state.look.bothGroups && state.look.compare === 'off');
const second = computed(() =>
  bothGroups.value ? onTheScale(layerIn(state.shown?.evaluation, `versus_${chosenLayer()?.id}`)) : undefined,
);

export const drawnComparison = () => (state.look.compare === 'difference' ? state.comparison : undefined);

/** The layer whose colours are on the floor. */
export const drawnLayer = (): Layer | undefined => drawnComparison()?.difference ?? scaled.value;
export const drawnLegend = (): Legend | undefined => drawnComparison()?.legend ?? legend.value;
/** The earlier version's, on the same scale. */
export const earlierLayer = (): Layer | undefined => earlier.value;

/** The second group's of a playtest, while it is beside the first. */
export const secondGroupLayer = (): Layer | undefined => second.value;

/** The earlier version, while it or the summary of its changes is in sight. */
export function comparedVersion(): Evaluation | undefined {
  return state.tab === 'compare' || state.look.compare !== 'off' ? state.before?.evaluation : undefined;
}

export function currentPalette(): Palette {
  return state.palettes.find(({ id }) => id === state.look.palette) ?? state.palettes[0];
}

export function isSideBySide(): boolean {
  return state.look.compare === 'side' && state.before !== undefined;
}

// What follows from the state.
import { computed } from '@preact/signals';
import type { Evaluation, Layer, Legend, Marker, Palette } from '../../../wasm/api/types.ts';
import { applyEdits } from '../space/marker-edits.ts';
import { state } from './store.ts';
import type { Workspace } from './types.ts';

const markers = computed(() =>
  state.source ? applyEdits(state.fileMarkers, state.edits) : (state.shown?.evaluation.markers ?? []),
);

export const currentMarkers = (): Marker[] => markers.value;

/** The evaluation on show, unless only its geometry is ready. */
export function currentEvaluation(): Evaluation | undefined {
  return state.shown?.drawing && state.shown.evaluation;
}

export const projectIn = ({ id, origin }: Workspace): string => origin?.project ?? id;
export const currentProject = (): string => projectIn(state);

export function isPainting({ layers }: Evaluation): boolean {
  return layers[0]?.id === 'painting';
}

const layerId = computed(() => state.look.layer);
const layer = computed(() => {
  const layers = state.shown?.evaluation.layers ?? [];
  const found = layers.find(({ id }) => id === layerId.value) ?? layers.at(0);
  return found && state.painting ? { ...found, values: state.painting } : found;
});

/** The layer that the user chose, or the first where the level lacks it. */
export const chosenLayer = (): Layer | undefined => layer.value;

/** The layer whose colours are on the floor. */
export function drawnLayer(): Layer | undefined {
  return (state.look.compare === 'difference' && state.comparison?.difference) || chosenLayer();
}

export function drawnLegend(): Legend | undefined {
  const { shown, comparison } = state;
  if (comparison && drawnLayer() === comparison.difference) return comparison.legend;
  return shown?.legends?.[shown.evaluation.layers.findIndex(({ id }) => id === chosenLayer()?.id)];
}

export function currentPalette(): Palette {
  return state.palettes.find(({ id }) => id === state.look.palette) ?? state.palettes[0];
}

export function isSideBySide(): boolean {
  return state.look.compare === 'side' && state.before !== undefined;
}

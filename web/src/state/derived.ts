// What follows from the state.
import type { Evaluation, Layer, Legend, Marker, Palette } from '../../../wasm/api/types.ts';
import { applyEdits } from './marker-edits.ts';
import { state } from './store.ts';

/** Gives the same object for the same arguments as last time, so that watchers see no change. */
function remembered<Arguments extends unknown[], Result>(compute: (...values: Arguments) => Result) {
  let last: { values: Arguments; result: Result } | undefined;
  return (...values: Arguments): Result => {
    if (!last?.values.every((value, i) => value === values[i])) last = { values, result: compute(...values) };
    return last.result;
  };
}

const edited = remembered(applyEdits);
const withValues = remembered((layer: Layer, values: Float32Array): Layer => ({ ...layer, values }));
const noMarkers: Marker[] = [];

export function currentMarkers(): Marker[] {
  return state.source ? edited(state.fileMarkers, state.edits) : (state.shown?.evaluation.markers ?? noMarkers);
}

/** The evaluation on show, unless only its geometry is ready. */
export function currentEvaluation(): Evaluation | undefined {
  return state.shown?.drawing && state.shown.evaluation;
}

export function isPainting({ layers }: Evaluation): boolean {
  return layers[0]?.id === 'painting';
}

/** The layer that the user chose, or the first where the level lacks it. */
export function chosenLayer(): Layer | undefined {
  const layers = state.shown?.evaluation.layers ?? [];
  const layer = layers.find(({ id }) => id === state.look.layer) ?? layers.at(0);
  return layer && state.painting ? withValues(layer, state.painting) : layer;
}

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

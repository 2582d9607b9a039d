import { computed } from '@preact/signals';
import { boundsOf } from '../space/floor.ts';
import { state, updateLook } from '../state/store.ts';

export const sliceSteps = 60;

/** The heights that the slice moves between. */
export const sliceRange = computed(() => {
  const { evaluation, drawing } = state.shown!;
  const { low, high } = boundsOf(drawing ? evaluation.floor.points : evaluation.mesh.vertices);
  const bottom = low.y + 0.1 * evaluation.player.height;
  return { bottom, span: high.y + 1.5 * evaluation.player.height - bottom };
});

/** The top step is no slice at all. */
export function sliceStep(): number {
  const { bottom, span } = sliceRange.value;
  return Math.min(sliceSteps, Math.round((sliceSteps * ((state.look.slice ?? Infinity) - bottom)) / span));
}

export function sliceAt(step: number) {
  const { bottom, span } = sliceRange.value;
  updateLook({ slice: step < sliceSteps ? bottom + (span * Math.max(0, step)) / sliceSteps : undefined });
}

export const nudgeSlice = (direction: number) => sliceAt(sliceStep() + 3 * direction);

/** One storey up or down from wherever the slice is. */
export function stepStorey(direction: number) {
  const storeys = [...(state.shown?.drawing?.storeys.cuts ?? [])];
  const { slice = Infinity } = state.look;
  const next = direction > 0 ? storeys.find((each) => each > slice) : storeys.findLast((each) => each < slice);
  if (direction > 0 || next !== undefined) updateLook({ slice: next });
}

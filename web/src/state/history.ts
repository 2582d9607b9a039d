import { state, update } from './store.ts';
import type { Workspace } from './types.ts';

const maxSteps = 100;

function presentValuesOf(patch: Partial<Workspace>): Partial<Workspace> {
  return Object.fromEntries(Object.keys(patch).map((key) => [key, state[key as keyof Workspace]]));
}

function apply(patch: Partial<Workspace>) {
  update(patch);
  if (!patch.notes && !patch.painting) update({ stale: true, selectedMarker: undefined, message: undefined });
}

export function changeWithUndo(patch: Partial<Workspace>) {
  update({ undo: [...state.undo, presentValuesOf(patch)].slice(-maxSteps), redo: [] });
  apply(patch);
}

function travel(from: 'undo' | 'redo', to: 'undo' | 'redo') {
  const step = state[from].at(-1);
  if (!step) return;
  update({ [from]: state[from].slice(0, -1), [to]: [...state[to], presentValuesOf(step)] });
  apply(step);
}

export const undo = () => travel('undo', 'redo');
export const redo = () => travel('redo', 'undo');

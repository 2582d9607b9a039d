// The page's one state. Values are replaced and never changed in place, so a watcher can compare them by identity.
import type { Look, State, Workspace } from './types.ts';

/** Lists every field, so that spreading it over the state clears the workspace before. */
export function newWorkspace(fields: Partial<Workspace> = {}): Workspace {
  return {
    id: newId(),
    source: undefined,
    link: undefined,
    game: {},
    model: undefined,
    telemetry: undefined,
    description: undefined,
    csvMarkers: [],
    fileMarkers: [],
    edits: { removed: [], added: [] },
    overrules: [],
    stale: false,
    shown: undefined,
    before: undefined,
    ranking: undefined,
    notes: [],
    painting: undefined,
    look: { layer: 'enjoyment', palette: '', mode: 'orbit', paths: true, cutaway: true, compare: 'off' },
    pose: undefined,
    ...fields,
  };
}

/** Not randomUUID, which a page served over plain HTTP lacks. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

const current: State = {
  ...newWorkspace(),
  palettes: [],
  presets: [],
  pickedParts: [],
  tool: 'inspect',
  tab: 'findings',
  panelOpen: true,
  newMarker: { kind: 'spawn', team: '' },
  brush: { value: 1, radius: 2 },
  undo: [],
  redo: [],
};
export const state: Readonly<State> = current;

const watchers: (() => void)[] = [];
let scheduled = false;

/** Watchers run once the code in hand has finished, so they never see half of a change. */
export function update(patch: Partial<State>) {
  Object.assign(current, patch);
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    for (const watcher of watchers) watcher();
  });
}

export function updateLook(patch: Partial<Look>) {
  update({ look: { ...state.look, ...patch } });
}

/** Calls `react` now, and whenever one of the values that `select` lists has been replaced. */
export function watch(select: () => unknown[], react: () => void) {
  let seen = select();
  watchers.push(() => {
    const values = select();
    if (values.every((value, i) => Object.is(value, seen[i]))) return;
    seen = values;
    react();
  });
  react();
}

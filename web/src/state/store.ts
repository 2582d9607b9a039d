// The page's one state, a signal for each field. Values are replaced, and never changed in place.
import { batch, effect, signal, untracked, type Signal } from '@preact/signals';
import type { Look, State, Workspace } from './types.ts';

/** Lists every field, so that spreading it over the state clears the workspace before. */
export function newWorkspace(fields: Partial<Workspace> = {}): Workspace {
  return {
    id: newId(),
    origin: undefined,
    source: undefined,
    link: undefined,
    received: undefined,
    fileName: undefined,
    game: {},
    model: undefined,
    telemetry: undefined,
    description: undefined,
    csvMarkers: [],
    fileMarkers: [],
    edits: { removed: [], added: [] },
    overrules: [],
    rules: undefined,
    stale: false,
    shown: undefined,
    before: undefined,
    beforeTitle: undefined,
    sentComparison: undefined,
    ranking: undefined,
    invitation: undefined,
    visit: undefined,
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

const initial: State = {
  ...newWorkspace(),
  palettes: [],
  presets: [],
  pickedParts: [],
  tool: 'inspect',
  tab: 'findings',
  panelOpen: true,
  newMarker: { kind: 'spawn', team: '' },
  editKind: 'block',
  brush: { value: 1, radius: 2 },
  undo: [],
  redo: [],
};

const signals = new Map<string | symbol, Signal<unknown>>();

function signalOf(name: string | symbol): Signal<unknown> {
  if (!signals.has(name)) signals.set(name, signal(Reflect.get(initial, name)));
  return signals.get(name)!;
}

/** A component, a computed value or a watcher follows the fields that it reads. */
export const state: Readonly<State> = new Proxy(initial, { get: (_, name) => signalOf(name).value });

export function update(patch: Partial<State>) {
  batch(() => {
    for (const [name, value] of Object.entries(patch)) signalOf(name).value = value;
  });
}

export function updateLook(patch: Partial<Look>) {
  update({ look: { ...state.look, ...patch } });
}

/**
 * Calls `react` now, and whenever one of the values that `select` lists has been replaced. It waits for the code in hand
 * to finish, so that it never sees half of a change.
 */
export function watch(select: () => unknown[], react: () => void) {
  let seen = select();
  const check = () => {
    const [before, values] = [seen, (seen = select())];
    if (!values.every((value, i) => Object.is(value, before[i]))) react();
  };
  effect(() => {
    select();
    queueMicrotask(check);
  });
  untracked(react);
}

// Keeps the workspace stored as it changes, and moves between workspaces.
import { isPainting } from '../state/derived.ts';
import { loadWorkspace, saveWorkspace, type StoredWorkspace, type Summary } from '../state/library.ts';
import { newWorkspace, state, update, watch } from '../state/store.ts';
import type { Workspace } from '../state/types.ts';
import { call } from '../worker/client.ts';
import { complain } from './task.ts';

const fieldNames = Object.keys(newWorkspace()) as (keyof Workspace)[];
let saved: StoredWorkspace | undefined;
let saving = Promise.resolve();
let waiting: { summary: Summary; workspace: StoredWorkspace } | undefined;
let failedFor: string | undefined;

export function currentWorkspace(): Workspace {
  return newWorkspace(Object.fromEntries(fieldNames.map((name) => [name, state[name]])));
}

function summaryOf({ id, source, shown, ranking }: Workspace): Summary | undefined {
  const common = { id, sketch: source?.sketch ?? [], usedAt: Date.now() };
  if (source) return { ...common, name: source.name, kind: source.sample ? 'sample' : 'level' };
  if (ranking) return { ...common, name: ranking.title, kind: 'tile levels' };
  return (
    shown && { ...common, name: shown.evaluation.name, kind: isPainting(shown.evaluation) ? 'painting' : 'evaluation' }
  );
}

/** One write at a time: changes that come meanwhile are written together after it. */
function save() {
  const current = currentWorkspace();
  const summary = summaryOf(current);
  if (!summary) return;
  const workspace = { ...current, shown: current.shown?.evaluation, before: current.before?.evaluation };
  if (waiting?.workspace.id === workspace.id) return void Object.assign(waiting, { summary, workspace });

  const write = (waiting = { summary, workspace });
  document.body.dataset.saved = 'false';
  saving = saving.then(async () => {
    if (waiting === write) waiting = undefined;
    try {
      await saveWorkspace(write.summary, write.workspace, saved);
      saved = write.workspace;
      document.body.dataset.saved = `${!waiting}`;
    } catch {
      if (failedFor !== workspace.id) {
        complain("The browser's storage is full or turned off, so a reload will lose this. Export it to keep it.");
      }
      failedFor = workspace.id;
    }
  });
}

export function keepWorkspaceStored() {
  watch(() => fieldNames.map((name) => state[name]), save);
}

/** The workspace that this tab showed before it was reloaded. */
export function workspaceOfThisTab(): string | undefined {
  return history.state?.workspace;
}

export async function recall(id: string): Promise<Workspace> {
  await saving;
  const stored = await loadWorkspace(id);
  const [shown, before] = await Promise.all(
    [stored.shown, stored.before].map(async (each) => each && call('present', each)),
  );
  return newWorkspace({ ...stored, shown, before });
}

export function enter(workspace: Workspace) {
  if (workspace.id !== state.id) {
    update({ undo: [], redo: [], tool: workspace.painting ? 'paint' : 'inspect', tab: 'findings' });
  }
  update({
    ...workspace,
    place: undefined,
    selectedMarker: undefined,
    imported: undefined,
    pickedParts: [],
    newMarker: { ...state.newMarker, start: undefined },
    telemetryProblem: undefined,
  });
  history.replaceState({ workspace: workspace.id }, '', location.pathname + location.search + (workspace.link ?? ''));
}

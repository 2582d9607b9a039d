// Keeps the workspace stored as it changes, and moves between workspaces.
import { currentProject, isPainting, projectIn } from '../state/derived.ts';
import { forgetWorkspace, loadWorkspace, saveWorkspace, type StoredWorkspace, type Summary } from '../state/library.ts';
import { newWorkspace, state, update, watch } from '../state/store.ts';
import type { Workspace } from '../state/types.ts';
import { call } from '../worker/client.ts';
import { replacingShown } from './evaluating.ts';
import { complain } from './task.ts';

const fieldNames = Object.keys(newWorkspace()) as (keyof Workspace)[];
/** Each tab has its own view. It is stored, but other tabs don't follow it. */
const viewFields = ['look', 'pose'];
const tabs = new BroadcastChannel('playheat');
/** The workspace as it was when it was last saved, or recalled. */
let known: StoredWorkspace | undefined;
let recalled: StoredWorkspace | undefined;
const unsaved = new Map<string, { summary: Summary; workspace: StoredWorkspace; changed: string[] }>();
let saving = Promise.resolve();
let failedFor: string | undefined;

export function currentWorkspace(): Workspace {
  return newWorkspace(Object.fromEntries(fieldNames.map((name) => [name, state[name]])));
}

function summaryOf({ id, origin, received, source, shown, ranking }: Workspace): Summary | undefined {
  const common = { id, project: origin?.project, received, sketch: source?.sketch ?? [], usedAt: Date.now() };
  if (source) return { ...common, name: source.name, kind: source.sample ? 'sample' : 'level' };
  if (ranking) return { ...common, name: ranking.title, kind: 'tile levels' };
  return (
    shown && { ...common, name: shown.evaluation.name, kind: isPainting(shown.evaluation) ? 'painting' : 'evaluation' }
  );
}

const storedFormOf = (workspace: Workspace): StoredWorkspace => ({
  ...workspace,
  shown: workspace.shown?.evaluation,
  before: workspace.before?.evaluation,
});

/** What fails to be written is tried again with the next change. */
async function writeUnsaved() {
  for (const [id, write] of [...unsaved]) {
    try {
      await saveWorkspace(write.summary, write.workspace, write.changed);
      if (unsaved.get(id) === write) unsaved.delete(id);
      tabs.postMessage({ id, changed: write.changed.filter((name) => !viewFields.includes(name)) });
    } catch {
      if (failedFor !== id)
        complain("The browser's storage is full or turned off, so a reload will lose this. Export it to keep it.");
      failedFor = id;
    }
  }
  document.body.dataset.saved = `${unsaved.size === 0}`;
}

/** One write at a time: changes that come meanwhile are written together after it. */
function save() {
  const current = currentWorkspace();
  const [summary, workspace] = [summaryOf(current), storedFormOf(current)];
  if (!summary) return;
  const before = [known, recalled].find((each) => each?.id === workspace.id);
  const waiting = unsaved.get(workspace.id)?.changed ?? [];
  const changed = fieldNames.filter((name) => !before || workspace[name] !== before[name] || waiting.includes(name));
  [known, recalled] = [workspace, undefined];
  unsaved.set(workspace.id, { summary, workspace, changed });
  document.body.dataset.saved = 'false';
  saving = saving.then(writeUnsaved);
}

/** Takes up what another tab has changed in the workspace on show, but for changes made here meanwhile. */
async function follow({ id, changed }: { id: string; changed: (keyof Workspace)[] }) {
  if (id !== state.id || changed.length === 0) return;
  const ours = currentWorkspace();
  const theirs = await load(id);
  if (id !== state.id) return;
  const names = changed.filter((name) => state[name] === ours[name] && !unsaved.get(id)?.changed.includes(name));
  const view = names.includes('shown') && theirs.shown && replacingShown(currentWorkspace(), theirs.shown);
  const taken = Object.fromEntries(names.map((name) => [name, theirs[name]]));
  // Undoing a step here would now undo theirs too.
  update({ ...view, ...taken, undo: [], redo: [], place: undefined, selectedMarker: undefined });
  known = storedFormOf(currentWorkspace());
}

/** Goes on to the version that another tab has made of the one on show, and keeps this tab's view of it. */
async function followVersion({ id, after }: { id: string; after: string }) {
  if (after !== state.id) return;
  const theirs = await recall(id);
  if (after !== state.id) return;
  // `before` is what this tab shows, but in the units of the new file.
  const ours = { ...currentWorkspace(), shown: theirs.before };
  const { look, pose } = { ...ours, ...replacingShown(ours, theirs.shown!) };
  enter({ ...theirs, look, pose });
}

/** Enters a new version of the workspace `after`, and takes along the tabs that show that. */
export async function enterVersion(workspace: Workspace, after: string) {
  enter(workspace);
  save();
  await saving;
  if (failedFor !== workspace.id) tabs.postMessage({ id: workspace.id, after });
}

export function keepWorkspaceStored() {
  watch(() => fieldNames.map((name) => state[name]), save);
  let following = Promise.resolve();
  tabs.onmessage = ({ data }) =>
    (following = following.then(() => (data.after ? followVersion : follow)(data)).catch(complain));
}

/** Gives what brings them back. */
export async function forget(summaries: Summary[]): Promise<() => Promise<unknown>> {
  await saving;
  const workspaces = await Promise.all(summaries.map(({ id }) => loadWorkspace(id)));
  await Promise.all(summaries.map(({ id }) => forgetWorkspace(id)));
  return () => Promise.all(summaries.map((summary, i) => saveWorkspace(summary, workspaces[i])));
}

/** The workspace that this tab showed before it was reloaded. */
export function workspaceOfThisTab(): string | undefined {
  return history.state?.workspace;
}

async function load(id: string): Promise<Workspace> {
  const stored = await loadWorkspace(id);
  const [shown, before] = await Promise.all(
    [stored.shown, stored.before].map(async (each) => each && call('present', each)),
  );
  return newWorkspace({ ...stored, shown, before });
}

export async function recall(id: string): Promise<Workspace> {
  await saving;
  const workspace = await load(id);
  recalled = storedFormOf(workspace);
  return workspace;
}

export function enter(workspace: Workspace) {
  if (workspace.id !== state.id) update({ undo: [], redo: [] });
  const isElsewhere = projectIn(workspace) !== currentProject();
  // A link has its entry in the history already, and so has a workspace that Back has led to.
  const isNewEntry =
    isElsewhere &&
    (!workspace.link || workspace.link !== location.hash) &&
    ![undefined, workspace.id].includes(workspaceOfThisTab());
  if (isElsewhere) {
    // A first drag must not paint over what someone has sent.
    update({ tool: workspace.painting?.every((value) => !value) ? 'paint' : 'inspect', tab: 'findings' });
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
  const address = location.pathname + location.search + (workspace.link ?? '');
  history[isNewEntry ? 'pushState' : 'replaceState']({ workspace: workspace.id }, '', address);
}

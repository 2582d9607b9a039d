// Keeps the workspace stored as it changes, and moves between workspaces.
import { currentProject, paintedShare, projectIn } from '../state/derived.ts';
import {
  isStoreFailing,
  loadWorkspace,
  onWritten,
  saveWorkspace,
  unsavedFields,
  type StoredWorkspace,
  type Summary,
} from '../state/library.ts';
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

export function currentWorkspace(): Workspace {
  return newWorkspace(Object.fromEntries(fieldNames.map((name) => [name, state[name]])));
}

export function summaryOf(workspace: Workspace): Summary | undefined {
  const { id, origin, received, fileName, source, shown, before, ranking, painting } = workspace;
  const { project, version } = origin ?? {};
  const stamp = shown?.evaluation.stamp;
  const common = { id, project, version, stamp, received, sketch: source?.sketch ?? [], usedAt: Date.now() };
  if (source) return { ...common, name: source.name, kind: source.sample ? 'sample' : 'level' };
  if (ranking) return { ...common, name: ranking.title, kind: 'tile levels' };
  if (!shown) return undefined;
  const { name, floor } = shown.evaluation;
  if (workspace.invitation) return { ...common, name, kind: 'playtest' };
  const held = painting
    ? `${paintedShare(floor, painting, 1)} good, ${paintedShare(floor, painting, -1)} bad`
    : before && 'compared';
  return {
    ...common,
    name,
    kind: painting ? 'painting' : 'evaluation',
    about: [fileName, held].filter(Boolean).join(', '),
  };
}

const storedFormOf = (workspace: Workspace): StoredWorkspace => ({
  ...workspace,
  shown: workspace.shown?.evaluation,
  before: workspace.before?.evaluation,
});

async function save() {
  const current = currentWorkspace();
  const [summary, workspace] = [summaryOf(current), storedFormOf(current)];
  if (!summary) return;
  const before = [known, recalled].find((each) => each?.id === workspace.id);
  const changed = fieldNames.filter((name) => !before || workspace[name] !== before[name]);
  [known, recalled] = [workspace, undefined];
  await saveWorkspace(summary, workspace, changed);
}

/** Takes up what another tab has changed in the workspace on show, but for changes made here meanwhile. */
async function follow({ id, changed }: { id: string; changed: (keyof Workspace)[] }) {
  if (id !== state.id || changed.length === 0) return;
  const ours = currentWorkspace();
  // A tester's walk changes four times a second, and drawings take longer than that to make.
  const isRedrawn = changed.includes('shown') || changed.includes('before');
  const theirs = isRedrawn ? await load(id) : { ...(await loadWorkspace(id)), shown: ours.shown, before: ours.before };
  if (id !== state.id) return;
  const names = changed.filter((name) => state[name] === ours[name] && !unsavedFields(id)?.includes(name));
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
  await save();
  if (!isStoreFailing.value) tabs.postMessage({ id: workspace.id, after });
}

export function keepWorkspaceStored() {
  watch(() => fieldNames.map((name) => state[name]), save);
  onWritten(({ summary: { id }, changed }) =>
    tabs.postMessage({ id, changed: changed.filter((name) => !viewFields.includes(name)) }),
  );
  addEventListener('beforeunload', (event) => isStoreFailing.value && event.preventDefault());
  let following = Promise.resolve();
  tabs.onmessage = ({ data }) =>
    (following = following.then(() => (data.after ? followVersion : follow)(data)).catch(complain));
}

/** The workspace that this tab showed before it was reloaded. */
export function workspaceOfThisTab(): string | undefined {
  return history.state?.workspace;
}

export async function load(id: string): Promise<Workspace> {
  const stored = await loadWorkspace(id);
  const [shown, before] = await Promise.all(
    [stored.shown, stored.before].map(async (each) => each && call('present', each)),
  );
  // Work from before the Playtest tab has logs, but no report of them.
  const stale = stored.stale || Boolean(stored.telemetry && shown?.drawing && !shown.evaluation.playtest);
  return newWorkspace({ ...stored, shown, before, stale });
}

export async function recall(id: string): Promise<Workspace> {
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
    const tool = workspace.painting?.every((value) => !value) ? 'paint' : 'inspect';
    const usualTab = workspace.shown?.evaluation.playtest ? 'playtest' : 'findings';
    update({ tool, tab: workspace.before && !workspace.source ? 'compare' : usualTab });
  }
  const time = workspace.shown?.evaluation.view?.replay_time;
  update({
    ...workspace,
    place: undefined,
    selectedMarker: undefined,
    imported: undefined,
    pickedParts: [],
    newMarker: { ...state.newMarker, start: undefined },
    wantedQuery: undefined,
    replay: time === undefined ? undefined : { time, speed: 2, isPlaying: false },
  });
  const address = location.pathname + location.search + (workspace.link ?? '');
  history[isNewEntry ? 'pushState' : 'replaceState']({ workspace: workspace.id }, '', address);
}

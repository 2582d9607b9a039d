// Every way into the page: files, samples, links and earlier work.
import { levelExtensions } from '../../../wasm/api/types.ts';
import { linkedDocument } from '../links/links.ts';
import { listWorkspaces } from '../state/library.ts';
import { newWorkspace, state, update } from '../state/store.ts';
import type { Workspace } from '../state/types.ts';
import { call, Cancelled, cancelWork } from '../worker/client.ts';
import { compareWith } from './comparing.ts';
import { changeInputs } from './evaluating.ts';
import { enterRanking, openDocument } from './open-document.ts';
import { identify, openLevel } from './open-level.ts';
import { isTileLevelFile, rankSamples, rankTileFiles } from './ranking.ts';
import { markersFileOf, sortFiles, type SortedFiles } from './sort-files.ts';
import { complain, task, tell } from './task.ts';
import { enter, recall, workspaceOfThisTab } from './workspaces.ts';

export const samples = [
  { name: 'arena', title: 'Arena' },
  { name: 'three-lanes', title: 'Three lanes' },
  { name: 'tower', title: 'Tower' },
];

let latest = 0;
let opened = Promise.resolve();
/** Settings and markers that were dropped before their level. */
let awaitingLevel: Partial<Workspace> = {};

export function cancel() {
  ++latest;
  cancelWork();
  state.question?.answer();
}

/** The last thing opened wins: `check` throws in any that it has overtaken. */
function opening(stage: string, work: (check: () => void) => Promise<void>): Promise<void> {
  cancel();
  const ticket = latest;
  const check = () => {
    if (ticket !== latest) throw new Cancelled();
  };
  update({ message: undefined });
  return (opened = task(stage, async () => {
    if (state.palettes.length === 0) update(await call('catalogue'));
    await work(check);
  }));
}

async function settingsIn(files: SortedFiles, level: string): Promise<Partial<Workspace>> {
  const settings: Partial<Workspace> = {};
  const markers = markersFileOf(level, files);
  if (markers) settings.csvMarkers = await call('readMarkers', markers);
  if (files.game.length > 0) settings.game = await call('readGame', (settings.description = files.game[0]));
  if (files.model.length > 0) await call('checkModel', (settings.model = files.model[0]));
  if (files.telemetry.length > 0) settings.telemetry = { files: files.telemetry, axes: state.telemetry?.axes ?? '' };
  return settings;
}

async function openLevels(files: SortedFiles, check: () => void) {
  if (files.level.length > 2) {
    throw new Error('Drop one level, or two versions to compare. To rank many, use the command: playheat rank FOLDER');
  }
  const [newer, older] = files.level.toSorted(
    (a, b) => b.lastModified - a.lastModified || b.name.localeCompare(a.name),
  );
  const source = await identify([newer, ...files.other]);
  await openLevel(source, { ...awaitingLevel, ...(await settingsIn(files, source.name)) }, check);
  awaitingLevel = {};
  if (older) await compareWith({ ...files, level: [older] });
}

/** Files that go with a level, dropped without one. */
async function adjustLevel(files: SortedFiles) {
  await opened;
  const { game, csvMarkers, ...settings } = await settingsIn(files, state.source?.name ?? '');
  const theirs = { ...(game && { game, description: settings.description }), ...(csvMarkers && { csvMarkers }) };
  if (!state.source) {
    awaitingLevel = { ...awaitingLevel, ...settings, ...theirs };
    return tell("Kept for the next level that you open. What is on show is a finished result, and can't be changed.");
  }
  const namesSample = files.markers.some(({ name }) => name.startsWith(`${state.source?.name}.`));
  if (!state.source.sample || namesSample) return changeInputs({ ...settings, ...theirs });
  awaitingLevel = { ...awaitingLevel, ...theirs };
  changeInputs({ ...settings, game: { ...state.game, player: game?.player ?? state.game.player } });
  if (game || csvMarkers) tell('Kept for the next level that you open.');
}

export function openFiles(dropped: File[]): Promise<void> {
  return task('Reading', async () => {
    const files = await sortFiles(dropped);
    const [document] = files.document;
    if (files.level.length > 0) return opening('Reading the level', (check) => openLevels(files, check));
    if (document) {
      const bytes = new Uint8Array(await document.arrayBuffer());
      return opening('Opening', (check) => openDocument(document.name, bytes, check));
    }
    if (files.other.some(({ name }) => isTileLevelFile(name))) {
      return openRanking(() => rankTileFiles(Object.values(files).flat()));
    }
    if ([files.model, files.game, files.markers, files.telemetry].flat().length > 0) return adjustLevel(files);
    throw new Error(
      `Playheat can't use ${dropped[0].name}. It opens levels (${levelExtensions.join(', ')}), tile levels as text, ` +
        'markers and telemetry as CSV, game settings as JSON, models, and .playheat files.',
    );
  });
}

function openRanking(rank: () => Promise<Uint8Array>): Promise<void> {
  return opening('Ranking the levels', async (check) => {
    const bytes = await rank();
    check();
    enterRanking(bytes);
  });
}

export function openTileSamples(): Promise<void> {
  return openRanking(rankSamples);
}

export function openSample(name: string): Promise<void> {
  return opening('Opening a sample', async (check) => {
    const response = await fetch(`samples/${name}.glb`);
    if (!response.ok) throw new Error(`The sample could not be downloaded (HTTP ${response.status}).`);
    const file = new File([await response.blob()], `${name}.glb`);
    check();
    await openLevel(await identify([file], { sample: true }), {}, check);
  });
}

/** Another level of the archive on show. */
export function openMap(map: string): Promise<void> {
  return opening('Reading the level', async (check) =>
    openLevel(await identify(state.source!.files, { map }), {}, check),
  );
}

/** The level on show again, with none of the markers, notes and settings that it had here. */
export function startAfresh(): Promise<void> {
  return opening('Reading the level', (check) => openLevel(state.source!, { game: {} }, check, true));
}

export function openStored(id: string): Promise<void> {
  return opening('Opening', async (check) => {
    const workspace = await recall(id);
    check();
    enter(workspace);
  });
}

/** A link that fails leaves only its message, lest anything else be taken for what was sent. */
function openAddress(): Promise<void> {
  const { href, hash } = location;
  return opening('Opening the link', async (check) => {
    enter(newWorkspace({ link: hash }));
    try {
      const body = await call('readLink', href);
      await openDocument('This link', await linkedDocument(body!, href), check, hash);
    } catch (error) {
      complain(error);
    }
  });
}

/** What this tab had before a reload; else the link in its address; else the latest work; else a sample. */
export async function openAtStart() {
  addEventListener('hashchange', () => location.hash && openAddress());
  const stored = await listWorkspaces();
  if (latest > 0) return;
  const ours = stored.find(({ id }) => id === workspaceOfThisTab());
  if (location.hash && !ours) return openAddress();
  return stored.length > 0 ? openStored((ours ?? stored[0]).id) : openSample(samples[0].name);
}

// Every way into the page: files, samples, links and earlier work.
import { levelExtensions } from '../../../wasm/api/types.ts';
import { linkedDocument } from '../links/links.ts';
import { listWorkspaces } from '../state/library.ts';
import { newWorkspace, state, update } from '../state/store.ts';
import { call, Cancelled, cancelWork } from '../worker/client.ts';
import { compareWith } from './comparing.ts';
import { adjustLevel, awaitingLevel, settingsIn } from './dropped-settings.ts';
import { enterRanking, openDocument } from './open-document.ts';
import { identify, openAfresh, openLevel } from './open-level.ts';
import { isTileLevelFile, rankSamples, rankTileFiles } from './ranking.ts';
import { markersFileOf, sortFiles, type SortedFiles } from './sort-files.ts';
import { complain, task, tell } from './task.ts';
import { enter, forget, recall, workspaceOfThisTab } from './workspaces.ts';

export const samples = [
  { name: 'arena', title: 'Arena' },
  { name: 'three-lanes', title: 'Three lanes' },
  { name: 'tower', title: 'Tower' },
];

export const anotherLevel = { label: 'This is another level', run: () => startAfresh(true) };

let latest: AbortController | undefined;
let opened = Promise.resolve();

export function cancel() {
  latest?.abort();
  cancelWork();
  state.question?.answer();
}

/** The last thing opened wins: `check` throws in any that it has overtaken. */
function opening(stage: string, work: (check: () => void, signal: AbortSignal) => Promise<void>): Promise<void> {
  cancel();
  const { signal } = (latest = new AbortController());
  const check = () => {
    if (signal.aborted) throw new Cancelled();
  };
  update({ message: undefined });
  return (opened = task(stage, async () => {
    if (state.palettes.length === 0) update(await call('catalogue'));
    await work(check, signal);
  }));
}

/** Adds to whatever else has been said about the drop. */
function nameUnused(files: SortedFiles, used: (File | undefined)[]) {
  const unused = Object.values(files).flatMap((each) => each.filter((file) => !used.includes(file)));
  if (unused.length === 0) return;
  const names = unused.slice(0, 5).map(({ name }) => name);
  const { text = '', actions = [] } = state.message ?? {};
  const more = unused.length > names.length ? ` and ${unused.length - names.length} more` : '';
  complain(`${text} Not used: ${names.join(', ')}${more}.`.trim(), ...actions);
}

async function openLevels(files: SortedFiles, check: () => void) {
  if (files.level.length > 2) {
    throw new Error('Drop one level, or two versions to compare. To rank many, use the command: playheat rank FOLDER');
  }
  const [newer, older] = files.level.toSorted(
    (a, b) => b.lastModified - a.lastModified || b.name.localeCompare(a.name),
  );
  const source = await identify([newer, ...files.other]);
  const given = { ...awaitingLevel.settings, ...(await settingsIn(files, source.name)) };
  await openLevel(source, given, check, anotherLevel);
  awaitingLevel.settings = {};
  if (older) await compareWith({ ...files, level: [older], document: [] });
  const markers = [source.name, ...(older ? [older.name.replace(/\.\w+$/, '')] : [])].map((name) =>
    markersFileOf(name, files),
  );
  const companions = files.other.filter(({ name }) => /\.(bin|shader)$/i.test(name));
  nameUnused(files, [...files.level, ...files.game, ...files.model, ...files.telemetry, ...markers, ...companions]);
}

export function openFiles(dropped: File[]): Promise<void> {
  return task('Reading', async () => {
    const files = await sortFiles(dropped);
    const [document] = files.document;
    const tiles = files.other.filter(({ name }) => isTileLevelFile(name));
    const settings = [files.model, files.game, files.markers, files.telemetry].flat();
    if (files.level.length > 0) return opening('Reading the level', (check) => openLevels(files, check));
    if (document) {
      const bytes = new Uint8Array(await document.arrayBuffer());
      await opening('Opening', (check) => openDocument(document.name, bytes, check));
      return nameUnused(files, [document]);
    }
    if (tiles.length > 0) {
      await openRanking(() => rankTileFiles(tiles, files.model[0], files.game[0]));
      return nameUnused(files, [...tiles, ...files.model, ...files.game]);
    }
    if (settings.length > 0) {
      await opened;
      await adjustLevel(files);
      return nameUnused(files, settings);
    }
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
    await openLevel(await identify([file], { sample: true }), {}, check, anotherLevel);
  });
}

/** Another level of the archive on show. */
export function openMap(map: string): Promise<void> {
  return opening('Reading the level', async (check) =>
    openLevel(await identify(state.source!.files, { map }), {}, check, anotherLevel),
  );
}

/** The file on show as a new level, without the work done on it. If `disowned`, it also leaves the old level's versions. */
export function startAfresh(disowned = false): Promise<void> {
  const { id, source, origin } = state;
  return opening('Reading the level', async (check) => {
    await openAfresh(source!, { game: {}, ...(disowned && origin?.given) }, check);
    const restore = await forget((await listWorkspaces()).filter((summary) => disowned && summary.id === id));
    tell(`Opened ${source!.name} as a level of its own.`, {
      label: 'Undo that',
      run: () => restore().then(() => openStored(id), complain),
    });
  });
}

export function openStored(id: string): Promise<void> {
  return opening('Opening', async (check) => {
    const workspace = await recall(id);
    check();
    enter(workspace);
  });
}

/** A link that fails leaves only its message, lest anything else be taken for what was sent. */
function openAddress(ours?: string): Promise<void> {
  const { href, hash } = location;
  return opening('Opening the link', async (check, signal) => {
    enter(newWorkspace({ link: hash }));
    try {
      const body = (await call('readLink', href))!;
      // Only a hosted file can have changed since this tab opened it.
      if (ours && body.kind !== 'file') return enter(await recall(ours));
      await openDocument('This link', await linkedDocument(body, href, signal), check, { link: hash, ours });
    } catch (error) {
      check();
      complain(error);
    }
  });
}

/** The link in this tab's address; else what the tab had there before; else the latest work; else a sample. */
async function openHistoryEntry() {
  const [overtaken, id] = [latest, workspaceOfThisTab()];
  const stored = await listWorkspaces();
  if (latest !== overtaken) return;
  const ours = stored.find((summary) => summary.id === id);
  if (location.hash) return openAddress(ours?.id);
  return stored.length > 0 ? openStored((ours ?? stored[0]).id) : openSample(samples[0].name);
}

export function openAtStart(): Promise<void> {
  // This also fires when a link is pasted into the address bar.
  addEventListener('popstate', () => void openHistoryEntry());
  return openHistoryEntry();
}

// Every way into the page: files, samples, links and earlier work.
import { levelExtensions } from '../../../wasm/api/types.ts';
import { bundled, bytesOf } from '../links/bytes.ts';
import { linkedDocument } from '../links/links.ts';
import { embeddedDocument, isViewer } from '../links/viewer.ts';
import { listWorkspaces } from '../state/library.ts';
import { newWorkspace, state } from '../state/store.ts';
import { call } from '../worker/client.ts';
import { takeAnswers } from './answers.ts';
import { compareWithLevel } from './comparing.ts';
import { adjustLevel, awaitingLevel, settingsIn } from './dropped-settings.ts';
import { lastOpening, opening, openStored } from './latest.ts';
import { enterRanking, openDocument } from './open-document.ts';
import { identify, levelAmong, openLevel } from './open-level.ts';
import { isTileLevelFile, rankSamples, rankTileFiles } from './ranking.ts';
import { nameUnused, pathOf, sortFiles, type SortedFiles } from './sort-files.ts';
import { partForLevel } from './studies.ts';
import { complain, task } from './task.ts';
import { offerTraining } from './training.ts';
import { enter, recall, workspaceOfThisTab } from './workspaces.ts';

export const samples = [
  { name: 'arena', title: 'Arena' },
  { name: 'three-lanes', title: 'Three lanes' },
  { name: 'tower', title: 'Tower' },
  { name: 'outpost', title: 'Outpost, a campaign' },
  { name: 'first-draft', title: 'First draft, with faults to cure' },
];

export async function openLevels(files: SortedFiles, check: () => void) {
  if (files.level.length > 2) {
    throw new Error('Drop one level, or two versions to compare. To rank many, use the command: playheat rank FOLDER');
  }
  const [newer, older] = files.level.toSorted(
    (a, b) => b.lastModified - a.lastModified || b.name.localeCompare(a.name),
  );
  const { source, markers, used } = await levelAmong(newer, files);
  await openLevel(source, { ...awaitingLevel.settings, ...(await settingsIn(files, markers)) }, check);
  awaitingLevel.settings = {};
  if (older) used.push(...(await compareWithLevel(older, files)));
  nameUnused(files, [...used, ...files.game, ...files.rules, ...files.model, ...files.telemetry]);
}

async function openSorted(files: SortedFiles, firstName: string) {
  const [document] = files.document;
  const tiles = files.other.filter(({ name }) => isTileLevelFile(name));
  const settings = [files.model, files.game, files.rules, files.markers, files.telemetry].flat();
  if (files.level.length > 0) return opening('Reading the level', (check) => openLevels(files, check));
  if (files.answers.length > 0) {
    await opening('Reading the answers', (check) => takeAnswers(files.answers, check));
    return nameUnused(files, files.answers);
  }
  if (document) {
    const bytes = await bytesOf(document);
    await opening('Opening', (check) => openDocument(document.name, bytes, check, { fileName: document.name }));
    return nameUnused(files, [document]);
  }
  if (tiles.length > 0) {
    await openRanking(() => rankTileFiles(tiles, files.model[0], files.game[0]));
    return nameUnused(files, [...tiles, ...files.model, ...files.game]);
  }
  if (settings.length > 0) {
    await lastOpening();
    await adjustLevel(files);
    return nameUnused(files, settings);
  }
  throw new Error(
    `Playheat can't use ${firstName}. It opens levels (${levelExtensions.join(', ')}), tile levels as text, ` +
      'markers as CSV, logs as CSV or JSON Lines, game settings as JSON, models, and .playheat files.',
  );
}

export function openFiles(given: File[] | Promise<File[]>): Promise<void> {
  return task('Reading', async () => {
    const dropped = await given;
    if (dropped.length === 0) throw new Error('That folder is empty.');
    if (isViewer) throw new Error(`This file shows one result. To open ${dropped[0].name}, use Playheat's own page.`);
    const sorted = await sortFiles(dropped);
    if (sorted.study.length === 0) return openSorted(sorted, dropped[0].name);
    const wasTeaching = state.tab === 'teach';
    await lastOpening();
    const part = await partForLevel(sorted);
    if (part.level.length + part.telemetry.length > 0) await openSorted(part, dropped[0].name);
    offerTraining(pathOf(dropped[0]).split('/')[0], sorted.study, wasTeaching);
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
    const response = await bundled(`samples/${name}.glb`, 'The sample');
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
  const [overtaken, id] = [lastOpening(), workspaceOfThisTab()];
  const stored = await listWorkspaces();
  if (lastOpening() !== overtaken) return;
  const ours = stored.find((summary) => summary.id === id);
  if (isViewer) {
    return opening('Opening', async (check) =>
      openDocument('This file', await embeddedDocument(), check, { ours: ours?.id }),
    );
  }
  if (location.hash) return openAddress(ours?.id);
  const latest = ours ?? stored.find(({ kind }) => kind !== 'playtest');
  return latest ? openStored(latest.id) : openSample(samples[0].name);
}

export function openAtStart(): Promise<void> {
  // This also fires when a link is pasted into the address bar.
  addEventListener('popstate', () => void openHistoryEntry());
  return openHistoryEntry();
}

// Opens each save of a watched level as its next version, and says what it changed.
import { effect, signal } from '@preact/signals';
import { levelExtensions, type Evaluation, type Finding } from '../../../wasm/api/types.ts';
import { chooseWatched, watchedByServer, type Entry, type Watched } from '../links/watched.ts';
import { findingsChange } from '../space/findings-change.ts';
import { withoutTaken } from '../space/marker-edits.ts';
import { currentEvaluation, currentPalette, currentProject, drawnLayer } from '../state/derived.ts';
import { forget, listWorkspaces } from '../state/library.ts';
import { state, update } from '../state/store.ts';
import type { Workspace } from '../state/types.ts';
import { stage } from '../view/stage.ts';
import { call, Cancelled } from '../worker/client.ts';
import { comparisonOf } from './comparing.ts';
import { repaint } from './evaluating.ts';
import { opening } from './latest.ts';
import { openLevels } from './opening.ts';
import { sortFiles } from './sort-files.ts';
import { complain, tell } from './task.ts';
import { currentWorkspace, enter } from './workspaces.ts';

const pollMilliseconds = 200;
/** Of the versions that one spell of watching makes, or a day's saves would fill the browser's storage. */
const versionsKept = 20;

/** `name` is absent while the files can't be reached. */
export const live = signal<{ watched: Watched; name?: string } | undefined>(undefined);

const stampOf = (files: Entry[]) => JSON.stringify(files.map((file) => [file.name, file.size, file.lastModified]));
const stemOf = ({ name }: Entry) => name.replace(/(\.markers|\.taken)?\.\w+$/i, '');
const isLevel = ({ name }: Entry) => levelExtensions.some((extension) => name.toLowerCase().endsWith(extension));
const isOurExport = async (file: File) => (await file.slice(0, 1 << 16).text()).includes('"generator":"Playheat"');

/** The level that was saved last, or whose markers were, and then the files that go with it. */
function latestLevel(files: Entry[]): Entry[] {
  const newest = files.toSorted((a, b) => b.lastModified - a.lastModified);
  const levels = newest.filter(isLevel);
  const level = newest.flatMap((file) => levels.filter((each) => stemOf(each) === stemOf(file)))[0];
  const isSpokenFor = (file: Entry) =>
    /\.(markers|taken)\./i.test(file.name) || levels.some((each) => stemOf(each) === stemOf(file));
  const others = files.filter(
    (file) => level && !isLevel(file) && (stemOf(file) === stemOf(level) || !isSpokenFor(file)),
  );
  return level ? [level, ...others] : [];
}

async function forgetVersions(ids: string[]) {
  if (ids.length > 0) await forget((await listWorkspaces()).filter(({ id }) => ids.includes(id)));
}

async function tellChanges(before: Evaluation, after: Evaluation) {
  const { came, went } = findingsChange(before, after);
  const listed = (what: string, [first, ...more]: Finding[]) =>
    first ? `${what}: ${first.message}${more.length > 0 ? ` And ${more.length} more.` : ''}` : [];
  const { summary } = await comparisonOf(before, after, 'enjoyment');
  const findings = [listed('New finding', came), listed('Gone', went)].flat();
  if (currentEvaluation() !== after) return;
  tell(
    [summary[0], ...(findings.length > 0 ? findings : ['The findings are the same.'])].join('\n'),
    ...(state.message?.actions ?? []),
  );
}

/** Gives the workspace that it has replaced with a new version. */
async function openSave(files: File[]): Promise<Workspace | undefined> {
  const earlier = { ...currentWorkspace(), pose: state.shown?.drawing && stage.pose() };
  const project = currentProject();
  const hasHeat = earlier.shown?.drawing !== undefined && earlier.source?.files[0].name === files[0].name;
  const failed = (why: string) =>
    `This save of ${files[0].name} can't be used${hasHeat ? ', so the last good one is still on show' : ''}. ${why}`;
  const taken = files.find(({ name }) => name.endsWith('.taken.json'));
  // A stump of a file can seem to be in other units, and a question about it would hold up the next save.
  let doubt: string | undefined;
  const stopAnswering = effect(() => {
    const { question } = state;
    if (!hasHeat || !question || !('problem' in question)) return;
    doubt = question.problem;
    queueMicrotask(() => question.answer());
  });
  await opening('Reading the save', async (check) => {
    try {
      await openLevels(await sortFiles(files.filter((file) => file !== taken)), check);
      const edits = taken ? withoutTaken(state.edits, JSON.parse(await taken.text())) : state.edits;
      if (edits !== state.edits) update({ edits, stale: true });
    } catch (error) {
      throw error instanceof Cancelled && !doubt ? error : new Error(failed(doubt ?? (error as Error).message));
    }
  }).finally(stopAnswering);
  const { id } = state;
  if (id === earlier.id || currentProject() !== project) return undefined;
  await repaint();
  if (state.id !== id) return undefined;
  const [before, after] = [state.before?.evaluation, currentEvaluation()];
  if (hasHeat && state.message?.problem && (state.stale || !state.shown?.drawing)) {
    const { text } = state.message;
    enter(earlier);
    complain(failed(text));
    await forgetVersions([id]);
    return undefined;
  }
  if (before && after && !state.message?.problem) await tellChanges(before, after);
  return earlier;
}

/** For the editor's add-on. */
async function sendResults(watched: Watched, level: Entry, evaluation: Evaluation) {
  const edits = JSON.stringify(state.edits);
  const heat = await call('heatGlb', { ...evaluation, layers: [drawnLayer()!] }, '', currentPalette().id);
  await watched.write?.(`${stemOf(level)}.heat.glb`, heat as BodyInit);
  await watched.write?.(`${stemOf(level)}.edits.json`, edits);
}

async function follow(watched: Watched) {
  const [ignored, passing] = [new Set<string>(), [] as string[]];
  const first = state.id;
  let [seen, opened, sent, hasFailed] = ['', [] as Entry[], [] as unknown[], false];

  async function look() {
    const listing = await watched.list().catch(() => undefined);
    if (live.value?.watched !== watched) return;
    if (live.value.name !== listing?.name) live.value = { watched, name: listing?.name };
    const wanted = latestLevel(listing?.files.filter((file) => !ignored.has(stampOf([file]))) ?? []);
    const [level] = wanted;
    // A save counts once it has stood still from one look to the next.
    const isStill = seen === stampOf(wanted);
    seen = stampOf(wanted);
    if (!level || !isStill) return;
    if (seen !== stampOf(opened)) {
      // Settings that haven't changed must not undo those made on the page since.
      const isNew = (file: Entry) =>
        hasFailed || opened[0]?.name !== level.name || !opened.some((old) => stampOf([old]) === stampOf([file]));
      const needed = wanted.filter((file) => !/\.(csv|json)$/i.test(file.name) || isNew(file));
      const files = await Promise.all(needed.map(watched.read)).catch(() => undefined);
      if (!files) return;
      if (await isOurExport(files[0])) return void ignored.add(stampOf([level]));
      opened = wanted;
      const earlier = await openSave(files);
      hasFailed = state.message?.problem === true;
      if (earlier?.origin && earlier.id !== first && !earlier.telemetry) passing.push(earlier.id);
      await forgetVersions(passing.splice(0, Math.max(0, passing.length - versionsKept)));
    }
    const evaluation = state.source?.files[0].name === level.name && !state.stale && currentEvaluation();
    const shown = [evaluation, state.look.layer, state.look.palette, state.look.fitScale];
    if (!listing?.wantsResults || !evaluation || state.busy || shown.every((value, i) => value === sent[i])) return;
    sent = shown;
    await sendResults(watched, level, evaluation);
  }

  for (live.value = { watched }; live.value?.watched === watched;) {
    await look().catch(complain);
    await new Promise((resolve) => setTimeout(resolve, pollMilliseconds));
  }
}

/** Unless the page was opened for a link. */
export function watchAtStart() {
  const watched = watchedByServer();
  if (watched && !location.hash) void follow(watched);
}

export async function watchChosenFiles() {
  const watched = await chooseWatched();
  if (!watched) return;
  if (!(await watched.list()).files.some(isLevel)) return complain(`Choose a level: ${levelExtensions.join(', ')}.`);
  await follow(watched);
}

export const stopWatching = () => (live.value = undefined);

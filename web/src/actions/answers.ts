// Takes in what testers send back, and makes a study of it.
import { zipSync } from 'fflate';
import type { Answer, Evaluation, NamedFile } from '../../../wasm/api/types.ts';
import { bytesOf, tagOf } from '../links/bytes.ts';
import { emptyInbox, type Inbox } from '../links/inbox.ts';
import { paintingAsAnswer } from '../space/answers.ts';
import { isPainting } from '../state/derived.ts';
import { hasLevelFile, listWorkspaces, loadWorkspace, type Summary } from '../state/library.ts';
import { state, update } from '../state/store.ts';
import {
  announceTeaching,
  keep,
  keepAnswer,
  loadTeaching,
  teaching,
  teachingStore,
  type KeptAnswer,
  type TestedLevel,
} from '../state/teaching.ts';
import { call } from '../worker/client.ts';
import { inputsOf } from './evaluating.ts';
import { save } from './exporting.ts';
import { identify, openAfresh } from './open-level.ts';
import { predictionOf } from './painting.ts';
import { keepLevel } from './playtests.ts';
import { complain, task, tell } from './task.ts';
import { enter, recall } from './workspaces.ts';

const workspaceAt = async (stamp: string) =>
  (await listWorkspaces()).find((summary) => hasLevelFile(summary) && summary.stamp === stamp);

async function keepLevelOf(summary: Summary) {
  const { shown, ...workspace } = await loadWorkspace(summary.id);
  const inputs = inputsOf({ ...workspace, before: undefined });
  return { level: (await keepLevel(inputs, shown!, summary)).id, evaluation: shown! };
}

const unknownLevel = (name: string) =>
  new Error(`it is of a version of ${name} that this browser doesn’t have. Open that version’s file, and try again.`);

/** Its playtest's level or, if that was made in another browser, one here with the same surfaces. */
async function levelOf({ playtest, stamp, level }: Answer): Promise<string> {
  const store = await teachingStore();
  const known =
    (await store.get('playtests', playtest))?.level ??
    (await store.getAll('levels')).find((each) => each.stamp === stamp)?.id;
  if (known) return known;
  const summary = await workspaceAt(stamp);
  if (!summary) throw unknownLevel(level);
  return (await keepLevelOf(summary)).level;
}

/** Where an answer went, and whether it was new. */
interface Taken {
  level: string;
  isNew: boolean;
}

async function takePainting(painting: Evaluation): Promise<Taken> {
  if (!isPainting(painting)) throw new Error('it is an evaluation, not an answer or a painting. Drop it by itself.');
  if (!painting.layers[0].values.some(Boolean)) throw new Error('nothing has been painted on it.');
  const prediction = await predictionOf(painting);
  if (!prediction?.isSameVersion || !prediction.hasLevelFile) throw unknownLevel(painting.name);
  const { level, evaluation } = await keepLevelOf(prediction.summary);
  return { level, isNew: await keepAnswer(level, paintingAsAnswer(painting, evaluation)) };
}

export async function addPainting(painting: Evaluation) {
  const { isNew } = await takePainting(painting);
  await announceTeaching();
  tell(`This painting is ${isNew ? 'now' : 'already'} among the level’s answers, in its Teach tab.`);
}

async function take(bytes: Uint8Array): Promise<Taken> {
  if (tagOf(bytes) === 'PHEV') return takePainting(await call('decodeEvaluation', bytes));
  const answer = await call('decodeAnswer', bytes);
  const level = await levelOf(answer);
  return { level, isNew: await keepAnswer(level, answer) };
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Opens the version that was walked: its workspace or, if that has changed or gone, the level that was kept. */
export async function showTested({ id, name, stamp }: TestedLevel, check: () => void) {
  if (!state.source || state.shown?.evaluation.stamp !== stamp) {
    const summary = await workspaceAt(stamp);
    if (summary) {
      const workspace = await recall(summary.id);
      check();
      enter(workspace);
    } else {
      const { bytes } = (await (await teachingStore()).get('files', id))!;
      await openAfresh(await identify([new File([bytes as BlobPart], `${name}.level`)]), { game: {} }, check);
    }
  }
  update({ tab: 'teach', panelOpen: true });
}

/** One that can't be used doesn't stop the others. Their level is shown, unless one of theirs is on show already. */
export async function takeAnswers(files: File[], check: () => void) {
  const taken: Taken[] = [];
  const problems: string[] = [];
  for (const file of files) {
    check();
    try {
      taken.push(await take(await bytesOf(file)));
    } catch (error) {
      problems.push(`${file.name}: ${(error as Error).message}`);
    }
  }
  check();
  await announceTeaching();
  const levels = teaching.value.levels.filter(({ id }) => taken.some(({ level }) => level === id));
  const level = levels.find(({ stamp }) => stamp === state.shown?.evaluation.stamp) ?? levels.at(-1);
  if (level) await showTested(level, check);
  const added = taken.filter(({ isNew }) => isNew).length;
  const said = [
    added > 0 && `Added ${counted(added, 'answer')}.`,
    taken.length > added && `You had ${counted(taken.length - added, 'answer')} already: each counts once.`,
    ...problems.slice(0, 3),
    problems.length > 3 && `${counted(problems.length - 3, 'more file')} could not be used.`,
  ];
  (problems.length > 0 ? complain : tell)(said.filter(Boolean).join(' '));
}

/** From the server of every playtest that has one. Gives how many were new, and how many could not be read. */
export async function collectAnswers() {
  const found = { added: 0, unreadable: 0 };
  const problems: unknown[] = [];
  for (const playtest of (await loadTeaching()).playtests.filter(({ server }) => server?.privateKey)) {
    const keepOne = async (bytes?: Uint8Array) => {
      const answer = bytes && (await call('answerIn', bytes));
      // A link lets its holder answer that playtest alone.
      if (answer?.playtest !== playtest.id) ++found.unreadable;
      else if (await keepAnswer(playtest.level, answer)) ++found.added;
    };
    try {
      await emptyInbox(playtest.server as Inbox, keepOne);
      if (playtest.closed) await keep('playtests', { ...playtest, server: undefined });
    } catch (error) {
      problems.push(error);
    }
  }
  await announceTeaching();
  if (problems.length > 0) throw problems[0];
  return found;
}

export function removeAnswers(removed: KeptAnswer[]) {
  return task('Removing', async () => {
    const store = await teachingStore();
    await Promise.all(removed.map(({ id }) => store.delete('answers', id)));
    await announceTeaching();
    const run = () => Promise.all(removed.map((kept) => keep('answers', kept))).then(announceTeaching, complain);
    tell(`Removed ${counted(removed.length, 'answer')}.`, { label: 'Undo', run });
  });
}

/** Every answer in this browser as a study: its files, each named by its path. Throws if there is no answer. */
export async function studyFiles(): Promise<NamedFile[]> {
  const { levels, answers } = await loadTeaching();
  const store = await teachingStore();
  const answered = [];
  for (const { id } of levels) {
    const its = answers.filter(({ level }) => level === id).map(({ answer }) => answer);
    if (its.length > 0) answered.push({ level: (await store.get('files', id))!.bytes, answers: its });
  }
  return call('studyOf', answered);
}

export function saveStudy() {
  const zipped = async () => zipSync(Object.fromEntries((await studyFiles()).map(({ name, bytes }) => [name, bytes])));
  return save('zip', zipped, 'study');
}

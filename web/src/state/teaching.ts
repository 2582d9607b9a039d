// The designer's playtests and their answers, for every level, in an IndexedDB database of their own.
import { signal } from '@preact/signals';
import { openDB, type DBSchema, type IDBPDatabase, type StoreNames } from 'idb';
import type { Answer, Player } from '../../../wasm/api/types.ts';
import type { Inbox } from '../links/inbox.ts';

/** A level exactly as it was walked. It outlives changes to its workspace, and the workspace itself. */
export interface TestedLevel {
  /** Follows from its .level file, so other markers or another player make another. */
  id: string;
  name: string;
  title: string;
  stamp: string;
  player: Player;
  keptAt: number;
}

export interface Playtest {
  id: string;
  level: string;
  madeAt: number;
  /** Absent if it was saved as a file. */
  link?: string;
  /** Its short link's blob, and the key to its answers if the server takes them. */
  server?: Omit<Inbox, 'privateKey'> & Partial<Inbox>;
  closed?: boolean;
}

export interface KeptAnswer {
  id: string;
  level: string;
  answer: Answer;
}

interface Schema extends DBSchema {
  levels: { key: string; value: TestedLevel };
  files: { key: string; value: { id: string; bytes: Uint8Array } };
  playtests: { key: string; value: Playtest };
  answers: { key: string; value: KeptAnswer };
}
type Store = StoreNames<Schema>;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

export const teachingStore = () =>
  (opened ??= openDB<Schema>('playheat-teaching', 1, {
    upgrade(fresh) {
      for (const name of ['levels', 'files', 'playtests', 'answers'] as const) {
        fresh.createObjectStore(name, { keyPath: 'id' });
      }
    },
  }));

/** All but the levels' files, the earliest first. */
export const teaching = signal({
  levels: [] as TestedLevel[],
  playtests: [] as Playtest[],
  answers: [] as KeptAnswer[],
});
/** The id of the answer whose track and painting are drawn. */
export const pickedAnswer = signal<string>();

export async function loadTeaching() {
  const store = await teachingStore();
  const [levels, playtests, answers] = await Promise.all([
    store.getAll('levels'),
    store.getAll('playtests'),
    store.getAll('answers'),
  ]);
  return (teaching.value = {
    levels: levels.sort((a, b) => a.keptAt - b.keptAt),
    playtests: playtests.sort((a, b) => a.madeAt - b.madeAt),
    answers: answers.sort((a, b) => a.answer.sent - b.answer.sent),
  });
}

const tabs = new BroadcastChannel('playheat-teaching');
tabs.onmessage = loadTeaching;

/** After a run of writes, for this tab and the others. */
export async function announceTeaching() {
  tabs.postMessage('changed');
  await loadTeaching();
}

export async function keep<Name extends Store>(name: Name, value: Schema[Name]['value']) {
  await (await teachingStore()).put(name, value);
}

/** An answer that is there already gives way only to a later sending of it. Says whether it was new. */
export async function keepAnswer(level: string, answer: Answer): Promise<boolean> {
  const { store, done } = (await teachingStore()).transaction('answers', 'readwrite');
  const old = await store.get(answer.id);
  const isLater = !old || old.answer.sent < answer.sent;
  await Promise.all([isLater && store.put({ id: answer.id, level, answer }), done]);
  return !old;
}

/** Those that were given on the surfaces that have this stamp, whatever the markers and the player were. */
export function answersAt(stamp?: string): KeptAnswer[] {
  const { levels, answers } = teaching.value;
  const ids = levels.filter((level) => level.stamp === stamp).map(({ id }) => id);
  return answers.filter(({ level }) => ids.includes(level));
}

// Workspaces in IndexedDB, a record for each field, so that moving the camera doesn't write the level again.
import { signal } from '@preact/signals';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Evaluation } from '../../../wasm/api/types.ts';
import type { Workspace } from './types.ts';

export type StoredWorkspace = Omit<Workspace, 'shown' | 'before'> & { shown?: Evaluation; before?: Evaluation };

export interface Summary {
  id: string;
  name: string;
  kind: 'level' | 'sample' | 'evaluation' | 'painting' | 'playtest' | 'tile levels';
  sketch: number[];
  usedAt: number;
  project?: string;
  version?: number;
  stamp?: string;
  received?: string;
  /** What tells a painting or a received result from others of its level. */
  about?: string;
}

export interface Write {
  summary: Summary;
  workspace: StoredWorkspace;
  changed: string[];
}

/** What has yet to reach the database. It is listed and loaded like the rest, so a full store loses nothing. */
const unsaved = new Map<string, Write>();
/** Whether the last attempt to write it failed. */
export const isStoreFailing = signal(false);
/** Goes up when a workspace is forgotten or brought back. */
export const libraryChanges = signal(0);

/** The same for every version of a level. */
export const projectOf = ({ id, project }: Pick<Summary, 'id' | 'project'>) => project ?? id;

export const hasLevelFile = ({ kind }: Summary) => kind === 'level' || kind === 'sample';

export function versionTitle({ name, kind, project, version = project ? undefined : 1 }: Summary): string {
  return kind === 'level' && version ? `${name}, version ${version}` : name;
}

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  fields: { key: [id: string, name: string]; value: Partial<StoredWorkspace> };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

const database = () =>
  (opened ??= openDB<Schema>('playheat', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('summaries', { keyPath: 'id' });
      fresh.createObjectStore('fields');
    },
  }));

const writing = async () => (await database()).transaction(['summaries', 'fields'], 'readwrite');
const fieldsOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

/** Nothing where the browser allows no storage, which saving reports. */
const reading = <T>(read: (from: IDBPDatabase<Schema>) => Promise<T[]>) =>
  database()
    .then(read)
    .catch((): T[] => []);

/** The most recently used first. */
export async function listWorkspaces(): Promise<Summary[]> {
  const waiting = [...unsaved.values()].map(({ summary }) => summary);
  const stored = await reading((from) => from.getAll('summaries'));
  const byId = new Map([...stored, ...waiting].map((summary) => [summary.id, summary]));
  return [...byId.values()].sort((a, b) => b.usedAt - a.usedAt);
}

export async function loadWorkspace(id: string): Promise<StoredWorkspace> {
  const waiting = unsaved.get(id);
  const { workspace = {}, changed = [] } = waiting ?? {};
  const stored = await reading((from) => from.getAll('fields', fieldsOf(id)));
  const newer = Object.entries(workspace).filter(([name]) => changed.includes(name));
  if (stored.length === 0 && !waiting) throw new Error('That work is no longer in this browser.');
  return Object.assign({}, workspace, ...stored, Object.fromEntries(newer));
}

/** Writes only the fields that are `changed`, so that another tab's work on the rest stays; or all, if it is new. */
async function write({ summary, workspace, changed }: Write) {
  const transaction = await writing();
  const put = async () => {
    const isKept = await transaction.objectStore('summaries').getKey(summary.id);
    const fields = Object.entries(workspace).filter(([name]) => !isKept || changed.includes(name));
    await Promise.all([
      ...fields.map(([name, value]) => transaction.objectStore('fields').put({ [name]: value }, [summary.id, name])),
      transaction.objectStore('summaries').put(summary),
    ]);
  };
  await Promise.all([put(), transaction.done]);
}

let saving = Promise.resolve();
let isQueued = false;
let afterWrite: ((write: Write) => void) | undefined;

export const onWritten = (listener: (write: Write) => void) => (afterWrite = listener);
export const unsavedFields = (id: string) => unsaved.get(id)?.changed;

/** One write at a time: changes that come meanwhile are written together after it. What fails is tried again then. */
function writeUnsaved(): Promise<void> {
  document.body.dataset.saved = 'false';
  if (isQueued) return saving;
  isQueued = true;
  return (saving = saving.then(async () => {
    let failed = (isQueued = false);
    for (const [id, waiting] of [...unsaved]) {
      try {
        await write(waiting);
        if (unsaved.get(id) === waiting) unsaved.delete(id);
        afterWrite?.(waiting);
      } catch {
        failed = true;
      }
    }
    isStoreFailing.value = failed;
    if (!isQueued) document.body.dataset.saved = failed ? 'failed' : 'true';
  }));
}

export function saveWorkspace(summary: Summary, workspace: StoredWorkspace, changed = Object.keys(workspace)) {
  unsaved.set(summary.id, {
    summary,
    workspace,
    changed: [...new Set([...(unsavedFields(summary.id) ?? []), ...changed])],
  });
  return writeUnsaved();
}

/** Gives what brings them back. */
export async function forget(summaries: Summary[]): Promise<() => Promise<unknown>> {
  await saving;
  const workspaces = await Promise.all(summaries.map(({ id }) => loadWorkspace(id)));
  for (const { id } of summaries) {
    unsaved.delete(id);
    const transaction = await writing();
    await Promise.all([
      transaction.objectStore('summaries').delete(id),
      transaction.objectStore('fields').delete(fieldsOf(id)),
      transaction.done,
    ]);
  }
  ++libraryChanges.value;
  // There may be room now.
  await writeUnsaved();
  return async () => {
    await Promise.all(summaries.map((summary, i) => saveWorkspace(summary, workspaces[i])));
    ++libraryChanges.value;
  };
}

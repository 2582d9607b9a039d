// Workspaces in IndexedDB, a record for each field, so that moving the camera doesn't write the level again.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Evaluation } from '../../../wasm/api/types.ts';
import type { Workspace } from './types.ts';

export type StoredWorkspace = Omit<Workspace, 'shown' | 'before'> & { shown?: Evaluation; before?: Evaluation };

export interface Summary {
  id: string;
  name: string;
  kind: 'level' | 'sample' | 'evaluation' | 'painting' | 'tile levels';
  sketch: number[];
  usedAt: number;
  project?: string;
  received?: string;
}

/** The same for every version of a level. */
export const projectOf = ({ id, project }: Pick<Summary, 'id' | 'project'>) => project ?? id;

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

/** The most recently used first. None where the browser allows no storage, which saving reports. */
export async function listWorkspaces(): Promise<Summary[]> {
  try {
    return (await (await database()).getAll('summaries')).sort((a, b) => b.usedAt - a.usedAt);
  } catch {
    return [];
  }
}

export async function loadWorkspace(id: string): Promise<StoredWorkspace> {
  return Object.assign({}, ...(await (await database()).getAll('fields', fieldsOf(id))));
}

/** Writes only the fields that are `changed`, so that another tab's work on the rest stays; or all, if it is new. */
export async function saveWorkspace(summary: Summary, workspace: StoredWorkspace, changed = Object.keys(workspace)) {
  const transaction = await writing();
  const write = async () => {
    const isKept = await transaction.objectStore('summaries').getKey(summary.id);
    const fields = Object.entries(workspace).filter(([name]) => !isKept || changed.includes(name));
    await Promise.all([
      ...fields.map(([name, value]) => transaction.objectStore('fields').put({ [name]: value }, [summary.id, name])),
      transaction.objectStore('summaries').put(summary),
    ]);
  };
  await Promise.all([write(), transaction.done]);
}

export async function forgetWorkspace(id: string) {
  const transaction = await writing();
  await Promise.all([
    transaction.objectStore('summaries').delete(id),
    transaction.objectStore('fields').delete(fieldsOf(id)),
    transaction.done,
  ]);
}

// Files that an editor is saving: those of `playheat-web --watch`, or those that the user has chosen.

export type Entry = Pick<File, 'name' | 'size' | 'lastModified'>;

export interface Listing {
  name: string;
  files: Entry[];
  /** Whether an editor has asked for the heat and the edits. */
  wantsResults?: boolean;
}

export interface Watched {
  list(): Promise<Listing>;
  read(entry: Entry): Promise<File>;
  write?(name: string, contents: BodyInit): Promise<unknown>;
}

async function ask(file?: string, options?: RequestInit): Promise<Response> {
  const query = file === undefined ? '' : `?${new URLSearchParams({ file })}`;
  const response = await fetch(`watch${query}`, { headers: { 'Playheat-Watch': '1' }, ...options });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** The server says so in a header of the page itself, so that no other host is asked. */
export function watchedByServer(): Watched | undefined {
  const [page] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!page?.serverTiming?.some(({ name }) => name === 'watch')) return undefined;
  return {
    list: async () => (await ask()).json(),
    read: async ({ name, lastModified }) => new File([await (await ask(name)).blob()], name, { lastModified }),
    write: (name, body) => ask(name, { method: 'PUT', body }),
  };
}

const { showOpenFilePicker } = globalThis as {
  showOpenFilePicker?: (options: { multiple: boolean }) => Promise<FileSystemFileHandle[]>;
};

export const canWatchChosenFiles = showOpenFilePicker !== undefined;

/** Undefined if the user gives up. */
export async function chooseWatched(): Promise<Watched | undefined> {
  const handles = await showOpenFilePicker!({ multiple: true }).catch(() => undefined);
  if (!handles) return undefined;
  return {
    async list() {
      // A file is missing for a moment while an editor renames another over it.
      const files = await Promise.all(handles.map((handle) => handle.getFile().catch(() => [])));
      return { name: handles[0].name, files: files.flat() };
    },
    read: async (entry) => entry as File,
  };
}

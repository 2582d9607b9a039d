import { faultError } from '../../../wasm/api/fault.ts';
import { levelExtensions } from '../../../wasm/api/types.ts';
import { state } from '../state/store.ts';
import { complain } from './task.ts';

export type Role = 'level' | 'document' | 'answers' | 'model' | 'game' | 'rules' | 'markers' | 'telemetry' | 'other';
export type SortedFiles = Record<Role, File[]>;

/** As in shared/base/limits.h, but known before the file is read. */
const maxFileBytes = 1_000_000_000;
/** A browser's strings end at about this length. */
const maxUnzippedBytes = 500_000_000;

/** A file on disk becomes unreadable once the editor has exported over it. */
async function heldInMemory(file: File): Promise<File> {
  if (file.size > maxFileBytes) throw faultError('too_large', `${file.name} is larger than the limit of 1 GB.`);
  try {
    return new File([await file.arrayBuffer()], file.name, { lastModified: file.lastModified });
  } catch {
    throw faultError('bad_input', `${file.name} could not be read. If it is a folder, drop the files that are in it.`);
  }
}

/** Logs are often kept gzipped. */
async function unzipped(file: File): Promise<File> {
  if (!/\.[ct]sv\.gz$/i.test(file.name)) return file;
  const reader = file.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; ;) {
    const { value } = await reader.read().catch(() => {
      throw faultError('damaged', `${file.name} is cut off or damaged, and can't be unzipped. Copy it again.`);
    });
    if (!value) return new File(parts, file.name.replace(/\.gz$/i, ''));
    size += value.length;
    if (size > maxUnzippedBytes) {
      throw faultError('too_large', `${file.name} unzips to more than 500 MB. Use the playheat command.`);
    }
    parts.push(value);
  }
}

async function roleOf(file: File): Promise<Role> {
  const name = file.name.toLowerCase();
  if (levelExtensions.some((extension) => name.endsWith(extension))) return 'level';
  if (name.endsWith('.playheat')) return (await file.slice(0, 4).text()) === 'PHAN' ? 'answers' : 'document';
  if (name.endsWith('.model')) return 'model';
  if (name.endsWith('.json')) return name.includes('rules') ? 'rules' : 'game';
  if (!/\.[ct]sv$/.test(name)) return 'other';
  const header = /.*\bkind\b.*/i.exec(await file.slice(0, 2000).text())?.[0];
  return name.includes('markers') || (header && !/time/i.test(header)) ? 'markers' : 'telemetry';
}

export function refuseSeveral([first, second]: File[]) {
  if (second) throw faultError('bad_input', `Drop ${first.name} or ${second.name}, but not both at once.`);
}

export async function sortFiles(files: File[]): Promise<SortedFiles> {
  const sorted: SortedFiles = {
    level: [],
    document: [],
    answers: [],
    model: [],
    game: [],
    rules: [],
    markers: [],
    telemetry: [],
    other: [],
  };
  // Textures never matter, and can be most of an export.
  const useful = files.filter(({ name }) => !/\.(png|jpe?g|webp|tga|dds|ktx2|mtl|wad|lit)$/i.test(name));
  for (const file of await Promise.all(useful.map(heldInMemory))) {
    const plain = await unzipped(file);
    sorted[await roleOf(plain)].push(plain);
  }
  // Paintings come back many at once, and nothing else does.
  if (sorted.document.length + sorted.answers.length > 1) sorted.answers.push(...sorted.document.splice(0));
  for (const ofOneRole of [sorted.model, sorted.game, sorted.rules]) refuseSeveral(ofOneRole);
  return sorted;
}

/** Whether it is NAME.markers.csv for this level; undefined if it names no level. */
export function isNamedFor(markers: File, level: string): boolean | undefined {
  const named = /^(.+)\.markers\./i.exec(markers.name)?.[1];
  return named === undefined ? undefined : named.toLowerCase() === level.toLowerCase();
}

/** NAME.markers.csv, or else a file of markers that doesn't name another of the levels. */
export function markersFileOf(level: string, { markers, level: levels }: SortedFiles): File | undefined {
  const isSpokenFor = (file: File) => levels.some(({ name }) => isNamedFor(file, name.replace(/\.\w+$/, '')));
  return (
    markers.find((file) => isNamedFor(file, level)) ??
    (markers.length === 1 && !isSpokenFor(markers[0]) ? markers[0] : undefined)
  );
}

/** Adds to whatever else has been said about the drop. */
export function nameUnused(files: SortedFiles, used: (File | undefined)[]) {
  const unused = Object.values(files).flatMap((each) => each.filter((file) => !used.includes(file)));
  if (unused.length === 0) return;
  const names = unused.slice(0, 5).map(({ name }) => name);
  const { text = '', actions = [] } = state.message ?? {};
  const more = unused.length > names.length ? ` and ${unused.length - names.length} more` : '';
  complain(`${text} Not used: ${names.join(', ')}${more}.`.trim(), ...actions);
}

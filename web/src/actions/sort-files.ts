import { faultError } from '../../../wasm/api/fault.ts';
import { levelExtensions } from '../../../wasm/api/types.ts';
import { state } from '../state/store.ts';
import { complain } from './task.ts';

export type Role =
  'level' | 'document' | 'answers' | 'model' | 'game' | 'rules' | 'markers' | 'telemetry' | 'study' | 'other';
/** `study` has every file of a dropped study, named by its path within it. Some of them have another role too. */
export type SortedFiles = Record<Role, File[]>;

/** As in shared/base/limits.h, but known before the file is read. */
const maxFileBytes = 1_000_000_000;

/** A file on disk becomes unreadable once the editor has exported over it. */
async function heldInMemory(file: File, name: string): Promise<File> {
  if (file.size > maxFileBytes) throw faultError('too_large', `${file.name} is larger than the limit of 1 GB.`);
  try {
    return new File([await file.arrayBuffer()], name, { lastModified: file.lastModified });
  } catch {
    throw faultError('bad_input', `${file.name} could not be read. Drop it again.`);
  }
}

/** Where it was in a dropped folder, whose own name comes first. */
export const pathOf = (file: File) => file.webkitRelativePath || file.name;

/** The folder that has at least two of a study's parts. */
function studyFolder(paths: string[]): string | undefined {
  const parts = paths.map((path) => /^(.+?\/)(playthroughs\.|telemetry[./]|levels\/|paintings\/)/i.exec(path) ?? []);
  const partOf = new Map<string | undefined, string>(parts.map(([, folder, part]) => [folder, part]));
  return parts.find(([, folder, part]) => partOf.get(folder) !== part)?.[1];
}

/** Of a file in a study's folder. What the page has no use for by itself stays with the study. */
function roleInStudy(path: string): Role | undefined {
  if (/^(telemetry[./]|playthroughs\.)/i.test(path)) return 'telemetry';
  return /^(levels\/|study\.json$)/i.test(path) ? undefined : 'study';
}

async function roleOf(file: File): Promise<Role> {
  const name = file.name.toLowerCase();
  if (levelExtensions.some((extension) => name.endsWith(extension))) return 'level';
  if (name.endsWith('.playheat')) return (await file.slice(0, 4).text()) === 'PHAN' ? 'answers' : 'document';
  if (name.endsWith('.model')) return 'model';
  if (/\.(jsonl|ndjson|log|tab|parquet|(csv|tsv|txt|log|jsonl?|ndjson)\.gz)$/.test(name)) return 'telemetry';
  if (!/\.([ct]sv|json)$/.test(name)) return 'other';
  const start = await file.slice(0, 2000).text();
  if (name.endsWith('.json'))
    return /^\s*\{.*\}\s*\n\s*\{/.test(start) ? 'telemetry' : name.includes('rules') ? 'rules' : 'game';
  const header = /.*\bkind\b.*/i.exec(start)?.[0];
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
    study: [],
    other: [],
  };
  // Textures never matter, and can be most of an export.
  const useful = files.filter(({ name }) => !/\.(png|jpe?g|webp|tga|dds|ktx2|mtl|wad|lit)$/i.test(name));
  const study = studyFolder(useful.map(pathOf));
  for (const file of useful.toSorted((a, b) => pathOf(a).localeCompare(pathOf(b)))) {
    const path = pathOf(file);
    const inStudy = study && path.startsWith(study) ? path.slice(study.length) : undefined;
    if (inStudy) sorted.study.push(new File([file], inStudy));
    const settled = inStudy ? roleInStudy(inStudy) : undefined;
    if (settled === 'study') continue;
    const role = settled ?? (await roleOf(file).catch(() => 'other' as const));
    // Logs from several folders may have one name.
    sorted[role].push(await heldInMemory(file, role === 'telemetry' ? (inStudy ?? path) : file.name));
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
  const unused = Object.values({ ...files, study: [] }).flatMap((each) => each.filter((file) => !used.includes(file)));
  if (unused.length === 0) return;
  const names = unused.slice(0, 5).map(({ name }) => name);
  const { text = '', actions = [] } = state.message ?? {};
  const more = unused.length > names.length ? ` and ${unused.length - names.length} more` : '';
  complain(`${text} Not used: ${names.join(', ')}${more}.`.trim(), ...actions);
}

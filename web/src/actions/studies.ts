// A dropped study folder: levels/, telemetry/, playthroughs.csv and study.json, among other things.
import { state } from '../state/store.ts';
import { isRoster } from './logs.ts';
import { ask } from './open-level.ts';
import { isNamedFor, type SortedFiles } from './sort-files.ts';

const stemOf = (name: string) => name.replace(/\.\w+(\.gz)?$/i, '').toLowerCase();

/** The part of a study that is about one level: the open one if the study has it, or else one of the study's own. */
export async function partForLevel(files: SortedFiles): Promise<SortedFiles> {
  const maps = [...new Set(files.level.map(({ name }) => stemOf(name)))].sort();
  const open = state.source && !state.source.sample ? state.source.name.toLowerCase() : undefined;
  const isOpen = maps.length === 0 || maps.includes(open!);
  const chosen = isOpen
    ? open
    : maps.length === 1
      ? maps[0]
      : await ask<string>((answer) => ({ archive: 'The study', maps, answer }));
  // The reader would leave these out too, but only after the browser had kept and read them.
  const isOfAnother = (log: File) =>
    !isRoster(log) && log.name.split('/').some((part) => stemOf(part) !== chosen && maps.includes(stemOf(part)));
  return {
    ...files,
    level: isOpen ? [] : files.level.filter(({ name }) => stemOf(name) === chosen).slice(0, 1),
    markers: isOpen ? [] : files.markers.filter((file) => isNamedFor(file, chosen!)),
    telemetry: files.telemetry.filter((log) => !isOfAnother(log)),
  };
}

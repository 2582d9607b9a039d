import type { Evaluation } from '../../../wasm/api/types.ts';
import { bytesOf } from '../links/bytes.ts';
import { chosenLayer, comparedVersion, currentEvaluation } from '../state/derived.ts';
import { versionTitle, type Summary } from '../state/library.ts';
import { counterpartIn } from '../state/playtest.ts';
import { state, update, updateLook, watch } from '../state/store.ts';
import type { Shown } from '../state/types.ts';
import { call } from '../worker/client.ts';
import { inputsOf } from './evaluating.ts';
import { levelAmong } from './open-level.ts';
import { nameUnused, sortFiles, type SortedFiles } from './sort-files.ts';
import { task } from './task.ts';
import { load } from './workspaces.ts';

export function setEarlier(before: Shown, beforeTitle: string) {
  update({ before, beforeTitle, sentComparison: undefined });
}

/** Unless the user has gone on to something else by the time that it is ready. */
async function showBeside(title: string, earlier: () => Promise<Shown | undefined>) {
  const { id } = state;
  const before = await earlier();
  if (!before?.drawing) throw new Error(`${title} has no heat to compare with.`);
  if (state.id !== id) return;
  setEarlier(before, title);
  update({ tab: 'compare', panelOpen: true });
  if (state.look.compare === 'off') updateLook({ compare: 'side' });
}

/** With the settings of the level on show, so that only the levels differ. Gives the files that it used. */
export async function compareWithLevel(level: File, files: SortedFiles) {
  const { source, markers, used } = await levelAmong(level, files);
  await showBeside(level.name, async () => {
    const csvMarkers = markers ? await call('readMarkers', markers) : state.csvMarkers;
    const player = state.game.player ?? (state.source ? undefined : currentEvaluation()?.player);
    const inputs = { ...inputsOf(state), source, csvMarkers, game: { ...state.game, player }, telemetry: undefined };
    return (await call('evaluate', inputs)).shown;
  });
  return used;
}

const reading = (work: () => Promise<unknown>) => task('Reading the earlier version', work);

export const compareWithFiles = (chosen: File[]) =>
  reading(async () => {
    const files = await sortFiles(chosen);
    const [[document], [level]] = [files.document, files.level];
    if (!document) return nameUnused(files, level ? await compareWithLevel(level, files) : []);
    await showBeside(document.name, async () => (await call('open', document.name, await bytesOf(document))).shown);
    nameUnused(files, [document]);
  });

export const compareWithKept = (version: Summary) =>
  reading(() => showBeside(versionTitle(version), async () => (await load(version.id)).shown));

const wanted = () => [comparedVersion(), currentEvaluation(), chosenLayer()?.id] as const;

const regriddings = new WeakMap<Evaluation, WeakMap<Evaluation, Evaluation | undefined>>();

/** The heat on show stays on the level's own grid, so that it doesn't depend on what was opened before. */
async function regridded(before: Evaluation, after: Evaluation): Promise<Evaluation | undefined> {
  const known = regriddings.get(after);
  if (known?.has(before)) return known.get(before);
  if (!state.source || state.stale) return undefined;
  const result = await call('regrid', inputsOf(state), before, after);
  regriddings.set(after, new WeakMap([[before, result]]));
  return result;
}

export const comparisonOf = async (before: Evaluation, after: Evaluation, layer: string) =>
  call('compare', before, after, layer, await regridded(before, after));

let started: { of: ReturnType<typeof wanted>; done: Promise<void> } | undefined;

/** Resolves once the comparison is that of what is on show, or has failed to be. */
export function refreshComparison(): Promise<void> {
  const of = wanted();
  const isWanted = (inputs: typeof of) => wanted().every((value, i) => value === inputs[i]);
  if (started && isWanted(started.of)) return started.done;
  const [before, after, layer] = of;
  const sent = before && state.sentComparison?.layer === layer ? state.sentComparison : undefined;
  update({ comparison: sent });
  started = { of, done: Promise.resolve() };
  if (sent || !after || !layer || !before || !counterpartIn(before, chosenLayer())) return started.done;
  return (started.done = task('Comparing', async () => {
    try {
      const comparison = await comparisonOf(before, after, layer);
      if (isWanted(of)) update({ comparison });
    } finally {
      // One that was cancelled is made again when it is next needed.
      if (started?.of === of && !state.comparison) started = undefined;
    }
  }));
}

export function keepComparisonFresh() {
  watch(() => [...wanted()], refreshComparison);
}

import { faultOf } from '../../../wasm/api/fault.ts';
import { isDraft } from '../space/floor.ts';
import { projectIn } from '../state/derived.ts';
import { changeWithUndo } from '../state/history.ts';
import { forget, listWorkspaces, versionTitle } from '../state/library.ts';
import { newId, newWorkspace, state, update } from '../state/store.ts';
import type { Settings, Source, State, Workspace } from '../state/types.ts';
import { call, Cancelled } from '../worker/client.ts';
import { inputsOf, replacingShown } from './evaluating.ts';
import { opening, openStored } from './latest.ts';
import { markersFileOf, type SortedFiles } from './sort-files.ts';
import { complain, tell, tellToo } from './task.ts';
import { earlierWork, formatOf, hasSameFiles, inherited, inUnitsOf, nextVersion } from './versions.ts';
import { enter, enterVersion, summaryOf } from './workspaces.ts';

/** Throws Cancelled if the user gives up. */
export async function ask<Answer>(question: (answer: (given?: Answer) => void) => State['question']): Promise<Answer> {
  state.question?.answer();
  const given = await new Promise<Answer | undefined>((resolve) =>
    update({ question: question((answer) => (update({ question: undefined }), resolve(answer))) }),
  );
  if (given === undefined) throw new Cancelled();
  return given;
}

/** The level comes first in `files`. Asks the user which, if it is an archive of several. */
export async function identify(files: File[], { sample = false, map }: Partial<Source> = {}): Promise<Source> {
  const maps = await call('mapsIn', files[0]);
  if (maps.length > 1) map ??= await ask<string>((answer) => ({ archive: files[0].name, maps, answer }));
  const id = newId();
  return { id, files, sample, maps, map, ...(await call('identify', { id, files, map })) };
}

/** One of the dropped levels, with its file of markers and all the files that it takes. */
export async function levelAmong(level: File, files: SortedFiles) {
  const source = await identify([level, ...files.other]);
  const markers = markersFileOf(source.name, files);
  const companions = files.other.filter(({ name }) => /\.(bin|shader)$/i.test(name));
  return { source, markers, used: [level, markers, ...companions] };
}

/** Another level is most likely of the same game, unless its format says which, but its units are its file's own affair. */
function freshWork({ sample, game }: Source): Workspace {
  const fresh = newWorkspace({ model: state.model, game: sample || game ? {} : { player: state.game.player } });
  return { ...fresh, look: { ...fresh.look, palette: state.look.palette } };
}

/** Asks the user until the units are settled. */
async function outlined(workspace: Workspace): Promise<Pick<Workspace, 'game' | 'fileMarkers' | 'shown'>> {
  try {
    return { game: workspace.game, ...(await call('outline', inputsOf(workspace))) };
  } catch (error) {
    if (faultOf(error) !== 'unclear_units') throw error;
    const [problem, declared] = [(error as Error).message, workspace.source?.declaresUnit];
    const answer = await ask<Settings>((answer) => ({ problem, declared, answer }));
    return outlined({ ...workspace, game: { ...answer, player: workspace.game.player ?? answer.player } });
  }
}

function mentionModel(before?: File) {
  if (!state.model || state.model.name === before?.name) return;
  tellToo(`Using your model ${state.model.name}.`, {
    label: before ? `Use ${before.name}` : 'Use the bundled model',
    run: () => changeWithUndo({ model: before }),
  });
}

/** The first version of a level. Nothing on show changes until the file has proved readable. */
export async function openAfresh(source: Source, given: Partial<Workspace>, check: () => void) {
  const workspace = { ...freshWork(source), ...given, source, stale: true };
  const { shown, ...settled } = await outlined(workspace);
  check();
  enter({ ...workspace, ...settled, shown });
  if (!given.model) mentionModel();
  if (given.game || !workspace.game.player) return;
  tellToo('Kept the player of the level before.', {
    label: 'Use the usual player',
    run: () => changeWithUndo({ game: { ...state.game, player: undefined } }),
  });
}

/** The file on show as a new level, without the work done on it. If `disowned`, it also leaves the old level's versions. */
export function startAfresh(disowned = false): Promise<void> {
  const { id, source, origin } = state;
  return opening('Reading the level', async (check) => {
    await openAfresh(source!, { game: {}, ...(disowned && origin?.given) }, check);
    const restore = await forget((await listWorkspaces()).filter((summary) => disowned && summary.id === id));
    tell(`Opened ${source!.name} as a level of its own.`, {
      label: 'Undo that',
      run: () => restore().then(() => openStored(id), complain),
    });
  });
}

export const anotherLevel = { label: 'This is another level', run: () => startAfresh(true) };

/** `given` came with the file, and wins over earlier work. */
export async function openLevel(source: Source, given: Partial<Workspace>, check: () => void) {
  const earlier = await earlierWork(source);
  if (!earlier?.source) return openAfresh(source, given, check);
  const changes = { model: state.model ?? earlier.model, ...given, source, stale: true };
  const isNewFormat = formatOf(source) !== formatOf(earlier.source);
  const game = isNewFormat ? { ...earlier.game, up: undefined, metres_per_unit: undefined } : earlier.game;
  const { shown, ...settled } = await outlined({ ...earlier, game, ...changes });
  const isSameFile = await hasSameFiles(source, earlier.source);
  const isAgain = source.sample || (isSameFile && Object.keys(given).length === 0);
  const origin = { project: projectIn(earlier), version: await nextVersion(projectIn(earlier)), given };
  check();

  // Where the unit is only guessed, a new guess must leave things on the same places of the file.
  const kept = isNewFormat || source.declaresUnit ? inUnitsOf(shown!.evaluation.frame, earlier) : earlier;
  // The old heat stays until the new is ready, and is then what the new is compared with.
  const before = kept.shown?.drawing && !isDraft(kept.shown.evaluation) ? kept.shown : undefined;
  const workspace = { ...kept, ...changes, ...settled, ...(!before && replacingShown(kept, shown!)) };
  if (isAgain) {
    enter(source.sample ? workspace : { ...workspace, before, beforeTitle: undefined });
    if (!source.sample) tell(`${source.files[0].name} has not changed since you last opened it.`);
    return given.model ? undefined : mentionModel(earlier.model);
  }
  const isReshaped = !isSameFile && shown!.evaluation.stamp !== earlier.shown?.evaluation.stamp;
  const beforeTitle = versionTitle(summaryOf(earlier)!);
  const version = {
    ...workspace,
    ...(isReshaped && inherited(workspace, given)),
    id: newId(),
    origin,
    before,
    beforeTitle,
  };
  const entered = enterVersion(version, earlier.id);
  const compare = () => update({ tab: 'compare', panelOpen: true, look: { ...state.look, compare: 'side' } });
  tell(
    `Taken as a new version of ${earlier.source.name}, with its camera, markers and settings.`,
    ...(before ? [{ label: 'Compare', run: compare }] : []),
    anotherLevel,
  );
  if (earlier.telemetry && !version.telemetry) tellToo('Playtest logs stay with the version that was played.');
  if (!given.model) mentionModel(earlier.model);
  await entered;
}

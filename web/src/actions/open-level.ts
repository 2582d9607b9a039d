import { faultOf } from '../../../wasm/api/fault.ts';
import { projectIn } from '../state/derived.ts';
import { changeWithUndo } from '../state/history.ts';
import { newId, newWorkspace, state, update } from '../state/store.ts';
import type { Action, Settings, Source, State, Workspace } from '../state/types.ts';
import { call, Cancelled } from '../worker/client.ts';
import { inputsOf, replacingShown } from './evaluating.ts';
import { tell } from './task.ts';
import { earlierWork, formatOf, hasSameFiles, inUnitsOf } from './versions.ts';
import { enter, enterVersion } from './workspaces.ts';

/** Throws Cancelled if the user gives up. */
async function ask<Answer>(question: (answer: (given?: Answer) => void) => State['question']): Promise<Answer> {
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

/** The first version of a level. Nothing on show changes until the file has proved readable. */
export async function openAfresh(source: Source, given: Partial<Workspace>, check: () => void) {
  const workspace = { ...freshWork(source), ...given, source, stale: true };
  const { shown, ...settled } = await outlined(workspace);
  check();
  enter({ ...workspace, ...settled, shown });
  if (given.game || !workspace.game.player) return;
  tell('Kept the player of the level before.', {
    label: 'Use the usual player',
    run: () => changeWithUndo({ game: { ...state.game, player: undefined } }),
  });
}

/** `given` came with the file, and wins over earlier work. `disown` undoes taking it for a new version. */
export async function openLevel(source: Source, given: Partial<Workspace>, check: () => void, disown: Action) {
  const earlier = await earlierWork(source);
  if (!earlier?.source) return openAfresh(source, given, check);
  const changes = { model: state.model ?? earlier.model, ...given, source, stale: true };
  const isNewFormat = formatOf(source) !== formatOf(earlier.source);
  const game = isNewFormat ? { ...earlier.game, up: undefined, metres_per_unit: undefined } : earlier.game;
  const { shown, ...settled } = await outlined({ ...earlier, game, ...changes });
  const isAgain = source.sample || (Object.keys(given).length === 0 && (await hasSameFiles(source, earlier.source)));
  check();

  // Where the unit is only guessed, a new guess must leave things on the same places of the file.
  const kept = isNewFormat || source.declaresUnit ? inUnitsOf(shown!.evaluation.frame, earlier) : earlier;
  // The old heat stays until the new is ready, and is then what the new is compared with.
  const before = kept.shown?.drawing && kept.shown;
  const workspace = { ...kept, ...changes, ...settled, ...(!before && replacingShown(kept, shown!)) };
  if (isAgain) {
    enter({ ...workspace, before: source.sample ? kept.before : before });
    if (!source.sample) tell(`${source.files[0].name} has not changed since you last opened it.`);
    return;
  }
  const origin = { project: projectIn(earlier), given };
  const entered = enterVersion({ ...workspace, id: newId(), origin, before }, earlier.id);
  const compare = () => update({ tab: 'compare', panelOpen: true, look: { ...state.look, compare: 'side' } });
  tell(
    `Taken as a new version of ${earlier.source.name}, with its camera, markers and settings.`,
    ...(before ? [{ label: 'Compare', run: compare }] : []),
    disown,
  );
  await entered;
}

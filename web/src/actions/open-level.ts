import { faultOf } from '../../../wasm/api/fault.ts';
import { listWorkspaces, type Summary } from '../state/library.ts';
import { mostlySame } from '../space/sketch.ts';
import { newId, newWorkspace, state, update } from '../state/store.ts';
import type { Settings, Source, State, Workspace } from '../state/types.ts';
import { stage } from '../view/stage.ts';
import { call, Cancelled } from '../worker/client.ts';
import { inputsOf, replacingShown } from './evaluating.ts';
import { tell } from './task.ts';
import { currentWorkspace, enter, recall } from './workspaces.ts';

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

/** The work done on an earlier export of the same level: one of the same name, or with mostly the same vertices. */
async function earlierWork(source: Source): Promise<Workspace | undefined> {
  const kind = source.sample ? 'sample' : 'level';
  const isSame = (other: Pick<Summary, 'name' | 'kind' | 'sketch'>) =>
    (other.kind === kind && other.name === source.name) ||
    (!source.sample && !source.map && mostlySame(other.sketch, source.sketch));
  if (state.source && isSame({ ...state.source, kind: state.source.sample ? 'sample' : 'level' })) {
    return { ...currentWorkspace(), pose: state.shown?.drawing && stage.pose() };
  }
  const stored = (await listWorkspaces()).find((summary) => summary.kind === kind && isSame(summary));
  return stored && recall(stored.id);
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

/** Nothing on show changes until the file has proved readable. `given` came with it, and wins over earlier work. */
export async function openLevel(source: Source, given: Partial<Workspace>, check: () => void, afresh = false) {
  const earlier = afresh ? undefined : await earlierWork(source);
  const workspace = { ...(earlier ?? freshWork(source)), ...given, source, stale: true };
  const { shown, ...settled } = await outlined(workspace);
  check();
  if (!earlier?.shown?.drawing) return enter({ ...workspace, ...settled, ...replacingShown(workspace, shown!) });

  // The old heat stays until the new is ready, and is then what the new is compared with.
  enter({ ...workspace, ...settled, before: source.sample ? earlier.before : earlier.shown });
  if (source.sample) return;
  tell(`Kept the camera, markers and settings of ${earlier.source?.name}.`, {
    label: 'Compare',
    run: () => update({ tab: 'compare', panelOpen: true, look: { ...state.look, compare: 'side' } }),
  });
}

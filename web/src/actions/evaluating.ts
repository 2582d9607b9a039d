// Keeps the heat up to date with the level, its markers and its settings.
import { faultOf } from '../../../wasm/api/fault.ts';
import type { Vec3 } from '../../../wasm/api/types.ts';
import { reframed } from '../space/frame.ts';
import { counterpartIn, layerIn } from '../state/playtest.ts';
import { state, update, updateLook, watch } from '../state/store.ts';
import type { Shown, Workspace } from '../state/types.ts';
import { call } from '../worker/client.ts';
import type { Inputs } from '../worker/inputs.ts';
import { announceLogs } from './logs.ts';
import { task } from './task.ts';

export function inputsOf({
  source,
  game,
  model,
  telemetry,
  description,
  csvMarkers,
  edits,
  overrules,
  rules,
}: Workspace): Inputs {
  return { source: source!, game, model, telemetry, description, csvMarkers, edits, overrules, rules };
}

/** `shown` in place of the workspace's, with the camera, slice and notes kept on the same places of the file. */
export function replacingShown(workspace: Workspace, shown: Shown): Partial<Workspace> {
  const { pose, look, notes } = workspace;
  const [from, to] = [workspace.shown?.evaluation.frame, shown.evaluation.frame];
  if (!from || JSON.stringify(from) === JSON.stringify(to)) return { shown };
  const moved = (point: Vec3) => reframed(from, to, point);
  const upright = from.up === to.up;
  return {
    shown,
    notes: notes.map((note) => ({ ...note, at: moved(note.at) })),
    pose: pose && upright ? { eye: moved(pose.eye), target: moved(pose.target) } : undefined,
    look: {
      ...look,
      mode: upright ? look.mode : 'orbit',
      slice: look.slice !== undefined && upright ? moved({ x: 0, y: look.slice, z: 0 }).y : undefined,
    },
  };
}

function inputValues(): unknown[] {
  return [state.id, ...Object.values(inputsOf(state))];
}

async function evaluateOnce(isCurrent: () => boolean) {
  const inputs = inputsOf(state);
  const commit = ({ shown, ...rest }: Pick<Workspace, 'fileMarkers'> & { shown: Shown }) => {
    if (!isCurrent()) return;
    const undoable = state.undo.filter(({ notes }) => !notes);
    const replaced = replacingShown(state, shown);
    // Earlier notes are in the frame that has gone.
    if (replaced.notes) update({ undo: undoable, redo: [] });
    update({ ...replaced, ...rest, stale: false, place: undefined });
  };
  const showDraft = (draft?: Shown) => draft && isCurrent() && update(replacingShown(state, draft));
  try {
    const { drawing, evaluation } = state.shown ?? {};
    // It comes first, since jobs run in turn. If it fails, the evaluation will say why.
    if (!drawing) call('draft', inputs).then(showDraft, () => undefined);
    const drawn = drawing &&
      evaluation && { mesh: evaluation.mesh, floor: evaluation.floor, player: evaluation.player };
    const result = await call('evaluate', inputs, drawn, evaluation?.playtest?.query);
    const layer = counterpartIn(result.shown.evaluation, layerIn(evaluation, state.look.layer))?.id;
    commit({ ...result, shown: { drawing, ...result.shown } });
    if (!isCurrent()) return;
    if (layer && layer !== state.look.layer) updateLook({ layer });
    announceLogs(evaluation?.playtest?.logs, result.shown.evaluation.playtest?.logs);
  } catch (error) {
    if (!isCurrent()) return;
    if (faultOf(error) !== 'no_floor') throw error;
    // The old heat would be wrong now. The bare level shows what to change: its size, its axis or a spawn.
    commit(await call('outline', inputs));
    update({ tab: 'level', panelOpen: true, look: { ...state.look, mode: 'orbit' } });
    throw error;
  }
}

let running: Promise<void> | undefined;

/** Resolves once the heat is up to date, or has failed to be. Changes during one evaluation are taken in the next. */
export async function repaint(): Promise<void> {
  if (running || !state.stale || !state.source) return running;
  const started = inputValues();
  const isCurrent = () => inputValues().every((value, i) => value === started[i]);
  return (running = task('Finding the floor', () => evaluateOnce(isCurrent)).then(() => {
    running = undefined;
    return isCurrent() ? undefined : repaint();
  }));
}

export function keepHeatFresh() {
  watch(() => [state.stale, ...inputValues()], repaint);
}

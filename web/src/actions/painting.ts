// A painting is a workspace of its own that holds no prediction, so none can show or be sent with it.
import type { Evaluation } from '../../../wasm/api/types.ts';
import { pointsAround } from '../space/floor.ts';
import { currentEvaluation } from '../state/derived.ts';
import { listWorkspaces, type Summary } from '../state/library.ts';
import { newWorkspace, state, update } from '../state/store.ts';
import { call } from '../worker/client.ts';
import { enter } from './workspaces.ts';

export async function startPainting(prediction: Evaluation) {
  const { shown, look } = state;
  const evaluation = await call('blankPainting', prediction);
  const legends = [await call('legend', evaluation.layers[0], evaluation.card)];
  const fresh = newWorkspace({ shown: { ...shown, evaluation, legends }, painting: evaluation.layers[0].values });
  enter({ ...fresh, look: { ...fresh.look, palette: look.palette } });
}

export function dab(point: number) {
  const painting = state.painting!.slice();
  for (const near of pointsAround(currentEvaluation()!.floor, point, state.brush.radius))
    painting[near] = state.brush.value;
  update({ painting });
}

/** The latest prediction of the painted level in this browser. A playtester has none. */
export async function storedPrediction(name: string): Promise<Summary | undefined> {
  return (await listWorkspaces()).find((stored) => stored.name === name && stored.kind !== 'painting');
}

export async function scorePainting(prediction: Evaluation) {
  const [blank, painting] = [currentEvaluation()!, state.painting!];
  const painted = { ...blank, layers: [{ ...blank.layers[0], values: painting }] };
  update({ score: { ...(await call('scorePainting', prediction, painted)), painting }, panelOpen: true });
}

// A painting is a workspace of its own that holds no prediction, so none can show or be sent with it.
import type { Evaluation } from '../../../wasm/api/types.ts';
import { pointsAround } from '../space/floor.ts';
import { currentEvaluation } from '../state/derived.ts';
import { hasLevelFile, listWorkspaces, loadWorkspace, versionTitle, type Summary } from '../state/library.ts';
import { newWorkspace, state, update } from '../state/store.ts';
import { call } from '../worker/client.ts';
import { enter } from './workspaces.ts';

export async function startPainting(prediction: Evaluation) {
  const { shown, look } = state;
  const evaluation = await call('blankPainting', prediction);
  const { low, high } = evaluation.layers[0];
  const legends = [{ usual: { low, high, ...(await call('legend', evaluation.layers[0], evaluation.card)) } }];
  const fresh = newWorkspace({ shown: { ...shown, evaluation, legends }, painting: evaluation.layers[0].values });
  enter({ ...fresh, look: { ...fresh.look, palette: look.palette } });
}

export function dab(point: number) {
  const painting = state.painting!.slice();
  for (const near of pointsAround(currentEvaluation()!.floor, point, state.brush.radius))
    painting[near] = state.brush.value;
  update({ painting });
}

export function currentPainting(): Evaluation {
  const blank = currentEvaluation()!;
  return { ...blank, layers: [{ ...blank.layers[0], values: state.painting! }], notes: state.notes };
}

interface Prediction {
  summary: Summary;
  isSameVersion: boolean;
  hasLevelFile: boolean;
}

/**
 * Of those in this browser, the one of the version that was painted: if several are, one with the same markers, and
 * one with its level's file. Failing that, the latest of that name. A playtester has none.
 */
export async function predictionOf(painting: Evaluation): Promise<Prediction | undefined> {
  const all = await listWorkspaces();
  const kept = [...all.filter(hasLevelFile), ...all.filter(({ kind }) => kind === 'evaluation')];
  const stamped = kept.filter(({ stamp }) => stamp && stamp === painting.stamp);
  const candidates = stamped.length > 0 ? stamped : kept.filter(({ name }) => name === painting.name);
  let same: Summary | undefined;
  for (const summary of candidates) {
    const { shown } = await loadWorkspace(summary.id);
    if (!shown?.layers.length || !(await call('isSameVersion', painting, shown))) continue;
    const hasSameMarkers = JSON.stringify(shown.markers) === JSON.stringify(painting.markers);
    if (hasSameMarkers || !same) same = summary;
    if (hasSameMarkers) break;
  }
  const summary = same ?? candidates.at(0);
  return summary && { summary, isSameVersion: summary === same, hasLevelFile: hasLevelFile(summary) };
}

export async function scorePainting({ summary, isSameVersion }: Prediction) {
  const [painted, painting] = [currentPainting(), state.painting!];
  const accuracy = await call('scorePainting', (await loadWorkspace(summary.id)).shown!, painted);
  update({ score: { ...accuracy, painting, against: versionTitle(summary), isSameVersion }, panelOpen: true });
}

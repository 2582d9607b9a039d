// What is on show as one record, and the way back. Every link and export is made from it, and it is made of the same
// derived values that the screen draws.
import type { Comparison, EvaluationFile } from '../../../wasm/api/types.ts';
import { distance } from '../space/frame.ts';
import {
  chosenLayer,
  comparedVersion,
  currentEvaluation,
  currentPalette,
  isPainting,
  secondGroupLayer,
} from './derived.ts';
import { currentQuery, currentReplay } from './playtest.ts';
import { newWorkspace, state } from './store.ts';
import type { Pose, Shown, Workspace } from './types.ts';

/** `pose` is the camera's, which the state lacks while it frames the whole level. */
export function onShow(pose: Pose): EvaluationFile {
  const [evaluation, layer, earlier] = [currentEvaluation()!, chosenLayer()!, comparedVersion()];
  const { mode, slice, paths, cutaway, fitScale, compare } = state.look;
  // What is sent of an earlier playtest is chosen now too.
  const { send_tracks, send_names } = currentQuery();
  const playtest = earlier?.playtest && {
    ...earlier.playtest,
    query: { ...earlier.playtest.query, send_tracks, send_names },
  };
  const view = {
    ...pose,
    layer: layer.id,
    palette: currentPalette().id,
    mode,
    zoom: 1,
    slice_height: slice,
    show_paths: paths,
    cutaway,
    fit_scale: fitScale,
    compare: earlier && compare !== 'off' ? compare : '',
    both_groups: secondGroupLayer() !== undefined,
    replay_time: currentReplay()?.time,
  };
  return {
    evaluation: { ...evaluation, layers: state.painting ? [layer] : evaluation.layers, notes: state.notes, view },
    earlier: earlier && { ...earlier, playtest, notes: [], view: undefined },
    comparison: earlier && state.comparison,
  };
}

export function asSent({
  shown,
  before,
  comparison,
}: {
  shown: Shown;
  before?: Shown;
  comparison?: Comparison;
}): Workspace {
  const { view, notes, layers } = shown.evaluation;
  const painting = isPainting(shown.evaluation) ? layers[0].values : undefined;
  const workspace = newWorkspace({ shown, before, sentComparison: comparison, notes, painting });
  if (!view) return workspace;
  const { layer, palette, mode, eye, target, compare } = view;
  return {
    ...workspace,
    // The command chooses no camera.
    pose: distance(eye, target) > 0 ? { eye, target } : undefined,
    look: {
      layer,
      palette,
      mode: mode === 'plan' || mode === 'walk' ? mode : 'orbit',
      slice: view.slice_height,
      paths: view.show_paths,
      cutaway: view.cutaway!,
      fitScale: view.fit_scale,
      bothGroups: view.both_groups,
      compare: before && (compare === 'side' || compare === 'difference') ? compare : 'off',
    },
  };
}

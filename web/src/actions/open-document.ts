// Finished results, from a link or a .playheat file. Nothing is worked out again.
import { currentEvaluation, isPainting } from '../state/derived.ts';
import { newWorkspace } from '../state/store.ts';
import type { Shown, Workspace } from '../state/types.ts';
import { call } from '../worker/client.ts';
import { scorePainting } from './painting.ts';
import { isRanking } from './ranking.ts';
import { enter } from './workspaces.ts';

function asSent(shown: Shown): Workspace {
  const { view, notes, layers } = shown.evaluation;
  const workspace = newWorkspace({
    shown,
    notes,
    painting: isPainting(shown.evaluation) ? layers[0].values : undefined,
  });
  if (!view) return workspace;
  const { layer, palette, mode, eye, target, slice_height: slice, show_paths: paths } = view;
  return {
    ...workspace,
    pose: { eye, target },
    look: {
      ...workspace.look,
      layer,
      palette,
      slice,
      paths,
      mode: mode === 'plan' || mode === 'walk' ? mode : 'orbit',
    },
  };
}

export function enterRanking(bytes: Uint8Array, link?: string) {
  enter(newWorkspace({ ranking: { bytes, title: '' }, link }));
}

/** `check` throws if the user has opened something else meanwhile. */
export async function openDocument(name: string, bytes: Uint8Array, check: () => void, link?: string) {
  if (isRanking(bytes)) {
    check();
    return enterRanking(bytes, link);
  }
  const workspace = asSent(await call('open', name, bytes));
  check();
  const prediction = currentEvaluation();
  enter({ ...workspace, link });
  const isOfThisLevel = prediction && !isPainting(prediction) && prediction.name === workspace.shown?.evaluation.name;
  if (isOfThisLevel && workspace.painting?.some(Boolean)) await scorePainting(prediction);
}

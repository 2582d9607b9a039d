// Finished results, from a link or a .playheat file. Nothing is worked out again.
import { currentEvaluation, isPainting } from '../state/derived.ts';
import { listWorkspaces } from '../state/library.ts';
import { newWorkspace } from '../state/store.ts';
import type { Shown, Workspace } from '../state/types.ts';
import { call } from '../worker/client.ts';
import { scorePainting } from './painting.ts';
import { isRanking } from './ranking.ts';
import { enter, recall } from './workspaces.ts';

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

/** The length and checksum of its envelope. */
const identityOf = (bytes: Uint8Array) => `${bytes.length}:${bytes.subarray(-4).join()}`;

/** `check` throws if the user has opened something else meanwhile. `ours` is the tab's workspace before a reload. */
export async function openDocument(
  name: string,
  bytes: Uint8Array,
  check: () => void,
  { link, ours }: { link?: string; ours?: string } = {},
) {
  if (isRanking(bytes)) {
    check();
    return enterRanking(bytes, link);
  }
  const received = link && identityOf(bytes);
  const begun = (received ? await listWorkspaces() : []).find(
    (summary) => summary.received === received && (summary.id === ours || summary.kind === 'painting'),
  );
  const workspace = begun ? await recall(begun.id) : asSent(await call('open', name, bytes));
  check();
  const prediction = currentEvaluation();
  enter({ ...workspace, link, received });
  const isOfThisLevel = prediction && !isPainting(prediction) && prediction.name === workspace.shown?.evaluation.name;
  if (isOfThisLevel && workspace.painting?.some(Boolean)) await scorePainting(prediction);
}

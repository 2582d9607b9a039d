// Finished results, from a link or a .playheat file. Nothing is worked out again.
import { identityOf, tagOf } from '../links/bytes.ts';
import { listWorkspaces } from '../state/library.ts';
import { asSent } from '../state/on-show.ts';
import { newWorkspace } from '../state/store.ts';
import { call } from '../worker/client.ts';
import { addPainting, takeAnswers } from './answers.ts';
import { predictionOf, scorePainting } from './painting.ts';
import { isRanking } from './ranking.ts';
import { openInvitation } from './testing.ts';
import { enter, recall } from './workspaces.ts';

export function enterRanking(bytes: Uint8Array, link?: string) {
  enter(newWorkspace({ ranking: { bytes, title: '' }, link }));
}

/** `check` throws if the user has opened something else meanwhile. `ours` is the tab's workspace before a reload. */
export async function openDocument(
  name: string,
  bytes: Uint8Array,
  check: () => void,
  { link, fileName, ours }: { link?: string; fileName?: string; ours?: string } = {},
) {
  if (isRanking(bytes)) {
    check();
    return enterRanking(bytes, link);
  }
  if (tagOf(bytes) === 'PHAN') {
    // Its level takes over the link's entry in the history, or Back would only lead here again.
    if (link) history.replaceState(null, '');
    return takeAnswers([new File([bytes as BlobPart], name)], check);
  }
  if (tagOf(bytes) === 'PHPT') return openInvitation(name, bytes, check, link);
  const [sent, received] = [asSent(await call('open', name, bytes)), identityOf(bytes)];
  // A playtester finds their work again. A painting that has come back as a file is shown as it was sent.
  const resumes = sent.painting && !(fileName && sent.painting.some(Boolean));
  const begun = (await listWorkspaces()).find((each) => each.received === received && (each.id === ours || resumes));
  const workspace = begun ? await recall(begun.id) : sent;
  check();
  enter({ ...workspace, link, received, fileName });
  const prediction = sent.painting?.some(Boolean) && (await predictionOf(sent.shown!.evaluation));
  check();
  if (!prediction || !prediction.isSameVersion) return;
  await scorePainting(prediction);
  if (!begun && prediction.hasLevelFile) await addPainting(sent.shown!.evaluation);
}

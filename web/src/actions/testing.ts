// The tester's side of a playtest. Their visit is a part of the workspace, so it is stored as it changes.
import type { Answer } from '../../../wasm/api/types.ts';
import { identityOf } from '../links/bytes.ts';
import { canUseInbox, sendAnswer } from '../links/inbox.ts';
import { paintedParts } from '../space/answers.ts';
import { listWorkspaces } from '../state/library.ts';
import { newId, newWorkspace, state, update } from '../state/store.ts';
import type { Visit, Workspace } from '../state/types.ts';
import { call } from '../worker/client.ts';
import { save } from './exporting.ts';
import { currentPainting } from './painting.ts';
import { enter, recall } from './workspaces.ts';

/** Random, and kept, so that one person's answers on several levels are known to go together. */
function testerName(isAnother: boolean): string {
  const [key, fresh] = ['playheat tester', `tester-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`];
  try {
    if (isAnother || !localStorage.getItem(key)) localStorage.setItem(key, fresh);
    return localStorage.getItem(key)!;
  } catch {
    // The browser allows no storage.
    return fresh;
  }
}

function beginVisit(playtest: Pick<Workspace, 'invitation' | 'shown' | 'link' | 'received'>, isAnother = false) {
  const visit: Visit = {
    id: newId(),
    tester: testerName(isAnother),
    step: 'walking',
    track: new Float32Array(),
    marks: [],
  };
  enter(newWorkspace({ ...playtest, visit, painting: playtest.shown!.evaluation.layers[0].values }));
}

/** A tester who opens it again finds their work. */
export async function openInvitation(name: string, bytes: Uint8Array, check: () => void, link?: string) {
  const received = identityOf(bytes);
  const begun = (await listWorkspaces()).find((summary) => summary.received === received);
  if (begun) {
    const workspace = await recall(begun.id);
    check();
    return enter({ ...workspace, link });
  }
  const { shown, ...playtest } = await call('openInvitation', name, bytes);
  check();
  beginVisit({ invitation: { ...playtest, bytes }, shown, link, received });
}

/** For the next person at this computer. */
export function handOver() {
  const { invitation, shown, link, received } = state;
  beginVisit({ invitation, shown, link, received }, true);
}

export const changeVisit = (patch: Partial<Visit>) => update({ visit: { ...state.visit!, isSent: false, ...patch } });

export function currentAnswer(): Answer {
  const { id, tester, track, marks, rating } = state.visit!;
  const painting = currentPainting();
  const painted = paintedParts(painting);
  const about = { playtest: state.invitation!.playtest, level: painting.name, stamp: painting.stamp };
  return { id, tester, sent: Date.now(), ...about, track, rating, ...painted, marks: [...marks, ...painted.marks] };
}

const sealedAnswer = () => call('encodeAnswer', currentAnswer());

export const canSendToServer = () => state.invitation!.publicKey.length > 0 && !!state.link && canUseInbox();

export async function sendToServer() {
  const { visit, invitation } = state;
  const { id } = (await call('readLink', state.link!))!;
  await sendAnswer(await sealedAnswer(), invitation!.publicKey, location.href, id!);
  if (state.visit === visit) changeVisit({ isSent: true });
}

export const answerLink = async () => call('writeLink', location.href, { kind: 'whole', bytes: await sealedAnswer() });

export const saveAnswer = () => save(`${state.visit!.tester}.playheat`, sealedAnswer);

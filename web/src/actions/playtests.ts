// The designer's playtests: making them, and closing them.
import type { Evaluation } from '../../../wasm/api/types.ts';
import { identityOf } from '../links/bytes.ts';
import { canUseInbox, newKeys } from '../links/inbox.ts';
import { deleteShortLink, upload } from '../links/short.ts';
import { versionTitle, type Summary } from '../state/library.ts';
import { newId } from '../state/store.ts';
import { announceTeaching, keep, teachingStore, type Playtest } from '../state/teaching.ts';
import { call } from '../worker/client.ts';
import type { Inputs } from '../worker/inputs.ts';
import { inputsOf } from './evaluating.ts';
import { upToDate } from './exporting.ts';
import { currentWorkspace, summaryOf } from './workspaces.ts';

/** Keeps the level of a workspace as it is now, with the player that `evaluation` was made for. */
export async function keepLevel(inputs: Inputs, { name, stamp, player }: Evaluation, summary: Summary) {
  const bytes = await call('savedLevel', inputs, player);
  const id = identityOf(bytes);
  if (!(await (await teachingStore()).getKey('levels', id))) {
    await keep('files', { id, bytes });
    await keep('levels', { id, name, stamp, player, title: versionTitle(summary), keptAt: Date.now() });
  }
  return { id, bytes };
}

/** `send` makes the invitation into a link or a file, and says what to remember of that. */
async function startPlaytest(send: (invitation: Uint8Array) => Promise<Partial<Playtest>>, publicKey?: Uint8Array) {
  const { evaluation } = await upToDate();
  const workspace = currentWorkspace();
  const level = await keepLevel(inputsOf(workspace), evaluation, summaryOf(workspace)!);
  const id = newId();
  const sent = await send(await call('invitationTo', level.bytes, id, publicKey));
  await keep('playtests', { id, level: level.id, madeAt: Date.now(), ...sent });
  await announceTeaching();
  return sent.link!;
}

export const playtestAsWholeLink = (page: string) =>
  startPlaytest(async (bytes) => ({ link: await call('writeLink', page, { kind: 'whole', bytes }) }));

export async function playtestOnServer(page: string, token: string) {
  const keys = canUseInbox() ? await newKeys() : undefined;
  return startPlaytest(async (bytes) => {
    const { body, ...server } = await upload(bytes, page, token, keys ? 'playtests' : 'links');
    return { link: await call('writeLink', page, body), server: { ...server, privateKey: keys?.privateKey } };
  }, keys?.publicKey);
}

/** For an HTML file. */
export async function playtestDocument(): Promise<Uint8Array> {
  let document!: Uint8Array;
  await startPlaytest(async (bytes) => ((document = bytes), {}));
  return document;
}

/** Its link no longer opens, and its server takes no more answers. Those that are waiting can still be collected. */
export async function closePlaytest(playtest: Playtest) {
  if (playtest.server) await deleteShortLink(playtest.server);
  await keep('playtests', { ...playtest, link: undefined, closed: true });
  await announceTeaching();
}

import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyInbox, newKeys, sendAnswer } from '../../web/src/links/inbox.ts';
import { deleteShortLink, upload } from '../../web/src/links/short.ts';
import { scratchFolder } from '../support/cli.ts';
import { linkServer } from '../support/link-server.ts';
import { send } from './http.ts';

const scratch = scratchFolder();
const level = randomBytes(100);

async function answer(url: string, id: string | undefined, body: Uint8Array = randomBytes(99), headers = {}) {
  const sent = { method: 'POST', headers: { 'Content-Type': 'application/octet-stream', ...headers }, body };
  return (await send(url, `/links/${id}/answers`, sent)).status;
}

test('an answer needs no token, outlasts a restart and a closing, and only the designer can read it', async () => {
  const { url, store } = await linkServer(scratch, { token: 'sesame' });
  await expect(upload(level, url, '', 'playtests')).rejects.toThrow('token');
  const { body, deleteKey } = await upload(level, url, 'sesame', 'playtests');
  const { publicKey, privateKey } = await newKeys();
  const words = new TextEncoder().encode('the bridge is dull');
  await sendAnswer(words, publicKey, url, body.id!);
  await sendAnswer(words, (await newKeys()).publicKey, url, body.id!);
  for (const name of readdirSync(store)) expect(readFileSync(join(store, name)).includes('dull')).toBe(false);

  const later = await linkServer(scratch, { token: 'sesame', store });
  const inbox = { blobUrl: `${later.url}links/${body.id}`, deleteKey, privateKey };
  const stored = readdirSync(store)
    .find((name) => name.endsWith('.answer'))!
    .split('.')[1];
  const headers = { Authorization: 'Bearer sesame' };
  for (const [method, path] of [
    ['GET', ''],
    ['GET', `/${stored}`],
    ['DELETE', `/${stored}`],
  ]) {
    expect((await send(later.url, `/links/${body.id}/answers${path}`, { method, headers })).status).toBe(403);
  }
  await deleteShortLink(inbox);
  await expect(sendAnswer(words, publicKey, later.url, body.id!)).rejects.toThrow('closed');
  await expect(emptyInbox(inbox, () => Promise.reject(new Error('no room')))).rejects.toThrow('no room');
  const collected = new Set();
  await emptyInbox(inbox, async (bytes) => collected.add(bytes));
  expect(collected).toEqual(new Set([words, undefined]));
  expect(readdirSync(store)).toEqual([]);
});

test('takes answers only for a playtest, each once, and within its limits', async () => {
  const { url, store } = await linkServer(scratch, {
    maxAnswerBytes: 100,
    maxWaitingAnswers: 3,
    maxStoreBytes: 7 * 4096,
  });
  const ids = [];
  for (const kind of ['links', 'playtests', 'playtests'] as const)
    ids.push((await upload(level, url, '', kind)).body.id);
  const [plain, first, second] = ids;
  expect([await answer(url, plain), await answer(url, '0'.repeat(32))]).toEqual([410, 410]);
  expect(await answer(url, first, randomBytes(101))).toBe(413);
  expect(await answer(url, first, level, { Origin: 'https://elsewhere.example' })).toBe(403);
  expect(await Promise.all([answer(url, first, level), answer(url, first, level)])).toEqual([201, 201]);
  expect((await Promise.all([1, 2, 3, 4].map(() => answer(url, first)))).sort()).toEqual([201, 201, 507, 507]);
  expect([await answer(url, second), await answer(url, second)]).toEqual([201, 507]);
  expect(readdirSync(store)).toHaveLength(7);
});

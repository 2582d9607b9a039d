import { existsSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Watch } from '../../tools/server/watch.mjs';
import { scratchFolder } from '../support/cli.ts';
import { linkServer } from '../support/link-server.ts';

const scratch = scratchFolder();

async function watching(name: string) {
  const folder = mkdtempSync(join(scratch, 'level-'));
  for (const file of ['a.obj', 'a.markers.csv', 'b.obj', 'notes.txt', 'a.autosave.map'])
    writeFileSync(join(folder, file), file);
  symlinkSync(join(folder, 'notes.txt'), join(folder, 'link.obj'));
  const { url } = await linkServer(scratch, { watch: new Watch(join(folder, name)) });
  const ask = (query = '', headers = {}, options = {}) =>
    fetch(`${url}watch${query}`, { headers: { 'Playheat-Watch': '1', ...headers }, ...options });
  const names = async () => ((await (await ask()).json()).files as File[]).map(({ name }) => name).sort();
  return { folder, ask, names };
}

test('only what is watched is served', async () => {
  expect(await (await watching('')).names()).toEqual(['a.markers.csv', 'a.obj', 'b.obj']);
  const { ask, names } = await watching('a.obj');
  expect(await names()).toEqual(['a.markers.csv', 'a.obj']);
  expect(await (await ask('?file=a.obj')).text()).toBe('a.obj');
  for (const file of ['b.obj', 'notes.txt', 'link.obj', './a.obj'])
    expect((await ask(`?file=${file}`)).status).toBe(404);
});

test('and only to its own page', async () => {
  const { ask } = await watching('a.obj');
  const strangers = [
    { 'Playheat-Watch': '' },
    { Origin: 'http://other.test' },
    { 'Sec-Fetch-Site': 'same-site' },
    { Forwarded: 'for=other' },
  ];
  for (const headers of strangers) expect((await ask('?file=a.obj', headers)).status).toBe(403);
});

test('results are written only where the add-on has asked for them', async () => {
  const { folder, ask } = await watching('a.obj');
  const put = async (file: string) => (await ask(`?file=${file}`, {}, { method: 'PUT', body: '{}' })).status;
  const results = join(folder, '.playheat-results');
  expect([await put('a.edits.json'), existsSync(results)]).toEqual([404, false]);
  mkdirSync(results);
  expect([await put('a.obj'), await put('b.edits.json'), await put('a.edits.json')]).toEqual([404, 404, 204]);
  expect(readdirSync(results)).toEqual(['a.edits.json']);
});

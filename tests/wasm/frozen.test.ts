import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPlayheat } from '../../wasm/api/index.ts';
import { playheat, root, scratchFolder } from '../support/cli.ts';
import { fingerprint } from '../support/fingerprint.ts';
import { largestGap } from '../support/gaps.ts';
import { linkServer } from '../support/link-server.ts';
import { openLink } from '../support/links.ts';

const core = await loadPlayheat();
const scratch = scratchFolder();
const frozen = (name: string) => join(root, 'tests/frozen', name);
const contents: Record<string, object> = JSON.parse(readFileSync(frozen('contents.json'), 'utf8'));
const painting = new Uint8Array(readFileSync(frozen('painting.playheat')));

test.each(['additive', 'additive-types', 'pre', 'wsl'])('the %s model gives the same heat at every point', (name) => {
  const out = join(scratch, `${name}.playheat`);
  playheat('evaluate', frozen('tower.glb'), '--model', frozen(`${name}.model`), '--out', out);
  const [then, now] = [frozen(`${name}.playheat`), out].map((file) => core.decodeEvaluation(readFileSync(file)));
  expect(now.card).toMatchObject(then.card);
  expect(now.floor).toEqual(then.floor);
  for (const { id, values, low, high } of then.layers.filter(
    ({ id, group }) => group === 'prediction' || id === 'traffic',
  )) {
    const layer = now.layers.find((layer) => layer.id === id)!;
    expect([layer.low, layer.high]).toEqual([low, high]);
    // A file's steps are up to 1/4,096 of the legend.
    expect(largestGap(layer.values, values) / (high - low), id).toBeLessThan(1 / 4000);
  }
});

test.each(Object.keys(contents))('%s opens whole', (name) => {
  const decode = name.startsWith('ranking') ? core.decodeRanking : core.decodeEvaluation;
  expect(fingerprint(decode(readFileSync(frozen(name))))).toMatchObject(contents[name]);
});

test('a whole link opens', async () => {
  expect(await openLink(readFileSync(frozen('whole-link.txt'), 'utf8'))).toEqual(painting);
});

test('a short link opens from the store that it was left in', async () => {
  const store = join(scratch, 'links');
  cpSync(frozen('links'), store, { recursive: true });
  const { url } = await linkServer(scratch, { store });
  expect(await openLink(url + new URL(readFileSync(frozen('short-link.txt'), 'utf8')).hash)).toEqual(painting);
});

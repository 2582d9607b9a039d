import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPlayheat } from '../../wasm/api/index.ts';
import { decryptAnswer } from '../../web/src/links/inbox.ts';
import { nearestPoint } from '../../web/src/space/floor.ts';
import { pointAt, reframed } from '../../web/src/space/frame.ts';
import { playheat, root, scratchFolder } from '../support/cli.ts';
import { fingerprint } from '../support/fingerprint.ts';
import { linkServer } from '../support/link-server.ts';
import { openLink } from '../support/links.ts';

const core = await loadPlayheat();
const scratch = scratchFolder();
const frozen = (name: string) => join(root, 'tests/frozen', name);
const contents: Record<string, object> = JSON.parse(readFileSync(frozen('contents.json'), 'utf8'));
const painting = new Uint8Array(readFileSync(frozen('painting.playheat')));

/** Spearman's, for values with few ties. */
function rankCorrelation(a: Float32Array, b: Float32Array) {
  const [first, second] = [a, b].map((values) => {
    const ranks: number[] = [];
    [...values.keys()].sort((i, j) => values[i] - values[j]).forEach((point, rank) => (ranks[point] = rank));
    return ranks;
  });
  return 1 - (6 * first.reduce((sum, rank, i) => sum + (rank - second[i]) ** 2, 0)) / (a.length ** 3 - a.length);
}

// Routes improve between releases, so heat is held to its order and not to its values.
test.each(['additive', 'additive-types', 'pre', 'wsl', 'modes', 'marks'])(
  'the %s model paints much the same map',
  (name) => {
    const out = join(scratch, `${name}.playheat`);
    // With more paths than usual, so that the luck of one sample matters less.
    playheat('evaluate', frozen('tower.glb'), '--model', frozen(`${name}.model`), '--paths', '40000', '--out', out);
    const [then, now] = [frozen(`${name}.playheat`), out].map((file) => core.decodeEvaluation(readFileSync(file)));
    expect(now.card).toMatchObject({ ...then.card, routes: expect.any(Array) });
    const nearest = Array.from(then.floor.areas, (_, i) =>
      nearestPoint(now.floor, reframed(then.frame, now.frame, pointAt(then.floor.points, i))),
    );
    for (const { id, values, low, high } of then.layers.filter(({ id }) => /^enjoyment|^traffic$/.test(id))) {
      const layer = now.layers.find((layer) => layer.id === id)!;
      expect([layer.low, layer.high]).toEqual([low, high]);
      const alike = Float32Array.from(nearest, (point) => layer.values[point]);
      expect(rankCorrelation(values, alike), id).toBeGreaterThanOrEqual(0.85);
    }
  },
);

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

test('a level, its playtest and an answer open, and so does the answer as the server keeps it', async () => {
  const file = (name: string) => new Uint8Array(readFileSync(frozen(name)));
  const level = core.understand('hall', await core.readScene([{ name: 'hall.level', bytes: file('hall.level') }]));
  const invitation = core.decodeInvitation(file('hall.playtest'));
  for (const { surfaces, markers, player } of [level, invitation.level]) {
    expect([surfaces.length, markers.length, player?.speed]).toEqual([60, 3, 4]);
  }
  const key = JSON.parse(readFileSync(frozen('answer.key.json'), 'utf8'));
  const privateKey = await crypto.subtle.importKey('jwk', key, { name: 'ECDH', namedCurve: 'P-256' }, false, [
    'deriveBits',
  ]);
  expect(await decryptAnswer(file('answer.encrypted'), privateKey)).toEqual(file('hall.answer'));
  expect(core.decodeAnswer(file('hall.answer'))).toMatchObject({
    playtest: invitation.playtest,
    stamp: invitation.stamp,
    tester: 'tester-1',
    track: Float32Array.of(1, 0, 2, 1.5, 0, 2, 2, 0.25, 2),
    marks: [{ time: 0.5, feeling: -1, note: 'Too dark' }],
    rating: 4,
    good: Float32Array.of(3, 0, 3),
    bad: Float32Array.of(4, 0, 4),
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTown } from '../../tools/bench/town.mjs';
import { loadPlayheat } from '../../wasm/api/index.ts';
import { root, scratchFolder } from '../support/cli.ts';
import { browse, hallFiles, patiently, site, type Dropped, type Visitor } from '../support/page.ts';

const { open } = browse();
const scratch = scratchFolder();
const tower = join(site, 'samples/tower.glb');
const model = readFileSync(join(root, 'models/openarena.model'));

test('a bad file gets a message that names the cause, and costs nothing that was on show', async () => {
  const visitor = await open('hall', ...hallFiles);
  const before = await visitor.evaluation();
  const cases: [Dropped, RegExp][] = [
    [['nothing.glb', ''], /nothing\.glb: the file is empty/],
    [['bare.obj', '# no faces\nv 0 0 0\n'], /bare.*no triangles/],
    [['half.glb', readFileSync(tower).subarray(0, 9000)], /half\.glb: .*cut off/],
    [['broken.model', Buffer.from(model).fill(7, 500, 600)], /broken\.model: .*damaged/],
    [['hall.markers.csv', 'kind,x,y\nspawn,1,2\n'], /hall\.markers\.csv: .*\bz\b/],
    [['game.json', '{"up": "sideways"}'], /game\.json: up must be/],
    [
      ['half.playheat', (await visitor.download('Export', /^Playheat file/)).subarray(0, 500)],
      /half\.playheat: .*cut off/,
    ],
    [['level.blend', 'BLENDER'], /can't use level\.blend/],
  ];
  for (const [file, cause] of cases) {
    await visitor.drop(file);
    expect(await visitor.alert()).toMatch(cause);
  }
  expect(await visitor.evaluation()).toEqual(before);

  await visitor.drop(
    ['wall.obj', 'v 0 0 0\nv 30 0 0\nv 30 9 0\nv 0 9 0\nf 1 2 3 4\n'],
    ['game.json', '{"up": "y", "metres_per_unit": 1}'],
  );
  expect(await visitor.alert()).toMatch(/floor/);
  expect(await visitor.page.title()).toBe('Playheat');
  await visitor.drop(tower, ['own.model', model]);
  await visitor.sees('tower');
  await visitor.press('About the model');
  expect(await visitor.text('Your own model')).toContain('own.model');
});

test('the heat of a model that is no better than chance is neutral, and the page says why', async () => {
  const visitor = await open('hall', ...hallFiles);
  const evaluation = await visitor.evaluation();
  evaluation.layers[0].scale = 'neutral';
  await visitor.drop(['chance.playheat', (await loadPlayheat()).encodeEvaluation(evaluation)]);
  expect(await visitor.text('Legend')).toContain('no better than chance');
  expect(await visitor.heatShare()).toBeLessThan(0.03);
});

test('the view comes back after the WebGL context is lost', async () => {
  const visitor = await open('hall', ...hallFiles);
  const before = await visitor.heatShare();
  const extension = await visitor.page.evaluateHandle(() =>
    document.querySelector('canvas')!.getContext('webgl2')!.getExtension('WEBGL_lose_context')!,
  );
  await extension.evaluate((context) => context.loseContext());
  const notice = visitor.page.getByText('paused the 3D view');
  await notice.waitFor();
  await extension.evaluate((context) => context.restoreContext());
  await notice.waitFor({ state: 'hidden' });
  await expect.poll(() => visitor.heatShare(), patiently).toBeCloseTo(before, 2);
});

/** Makes the worker's next evaluation go wrong at its first report of progress. */
async function sabotage(visitor: Visitor, how: 'hang' | 'exhaust') {
  return (await visitor.workers('main')).at(-1)!.evaluate((how) => {
    const post = self.postMessage.bind(self);
    self.postMessage = (message: { kind: string }) => {
      if (message.kind === 'progress' && how === 'exhaust') new ArrayBuffer(2 ** 45);
      while (message.kind === 'progress');
      post(message);
    };
  }, how);
}

test('the level shows before its heat, and a stuck or exhausted worker is replaced', async () => {
  const visitor = await open('hall', ...hallFiles);
  await sabotage(visitor, 'hang');
  const dropping = visitor.drop(tower);
  await visitor.page.getByRole('heading', { name: 'tower' }).waitFor();
  expect((await visitor.viewColours()).filter(([red]) => red > 60).length).toBeGreaterThan(800);
  expect(await visitor.page.title()).toBe('Playheat');
  await visitor.press('Cancel');
  await dropping;
  await visitor.press('Repaint');
  await visitor.sees('tower');

  await sabotage(visitor, 'exhaust');
  await visitor.drop(...hallFiles);
  expect(await visitor.alert()).toMatch(/ran out of memory/);
  await visitor.press('Repaint');
  await visitor.sees('hall');
  expect(await visitor.heatShare()).toBeGreaterThan(0.2);
});

test('a large level shows coarse heat first, and cancelling it keeps the worker', async () => {
  const visitor = await open('hall', ...hallFiles);
  const [worker] = await visitor.workers('main');
  // Once the coarse heat is sent, the worker waits for Cancel, which a quick machine would otherwise outrun.
  await worker.evaluate(() => {
    const post = self.postMessage.bind(self);
    let cancelled: Int32Array;
    addEventListener('message', ({ data }) => (cancelled = data.cancelled));
    self.postMessage = (message: { result?: { drawing?: object } }) => {
      const before = Atomics.load(cancelled, 0);
      post(message);
      if (!message.result?.drawing) return;
      self.postMessage = post;
      while (Atomics.load(cancelled, 0) === before);
    };
  });
  const town = join(scratch, 'town');
  writeTown(town, { metres: 400, buildings: 9, trees: 20 });
  const dropping = visitor.drop(`${town}.obj`, `${town}.markers.csv`);
  await visitor.page.getByText('Coarse heat for now').waitFor();
  await visitor.press('Cancel');
  await dropping;
  await visitor.page.getByText('The heat is only coarse').waitFor();
  expect(await visitor.heatShare()).toBeGreaterThan(0.05);
  await visitor.press('Repaint');
  const { floor, review } = await visitor.evaluation();
  expect(floor.spacing).toBeLessThan(1);
  expect(review?.findings.length).toBeGreaterThan(0);
  expect(visitor.page.workers()).toContain(worker);
});

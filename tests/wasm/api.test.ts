import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { faultOf, loadPlayheat, type Finding } from '../../wasm/api/index.ts';
import { toLevel } from '../../web/src/space/frame.ts';
import { playheat, root, scratchFolder, tryPlayheat } from '../support/cli.ts';
import { largestGap } from '../support/gaps.ts';
import { hall, hallMarkers, objOf } from '../support/hall.ts';
import { namedFile } from '../support/scenes.ts';

const core = await loadPlayheat();
const model = readFileSync(join(root, 'models/openarena.model'));
const scratch = scratchFolder();
const scene = await core.readScene([{ name: 'hall.obj', bytes: Buffer.from(objOf(hall)) }]);
const level = core.understand('hall', scene, core.parseMarkers(hallMarkers));

function thrownBy(work: () => unknown) {
  try {
    work();
  } catch (error) {
    return { fault: faultOf(error), message: (error as Error).message };
  }
}

// The two builds' maths libraries round differently, which can tip a value to a file's next step: 1/4,096 of a legend.
const oneStep = 1 / 4000;

test.each(['arena', 'three-lanes', 'tower'])(
  '%s has the same floor as natively, and the same layers at every point',
  async (name) => {
    const file = join(root, `web/public/samples/${name}.glb`);
    const out = join(scratch, `${name}.playheat`);
    playheat('evaluate', file, '--out', out);
    const native = core.decodeEvaluation(readFileSync(out));
    const evaluation = core.evaluate(core.understand(name, await core.readScene([namedFile(file)])), model);
    const ours = core.decodeEvaluation(core.encodeEvaluation(evaluation));

    expect(ours.floor).toEqual(native.floor);
    expect(ours.layers.map(({ id }) => id)).toEqual(native.layers.map(({ id }) => id));
    ours.layers.forEach(({ id, values, low, high }, layer) => {
      expect(largestGap(values, native.layers[layer].values) / (high - low), id).toBeLessThan(oneStep);
    });
  },
);

test('a level is reviewed, measured and cured without a model', async () => {
  const file = join(root, 'web/public/samples/first-draft.glb');
  const draft = core.understand('draft', await core.readScene([namedFile(file)]));
  const { player } = core.describeModel(model);
  const { findings } = core.review(draft, player);
  const native = JSON.parse(tryPlayheat('check', file, '--json').stdout);
  expect(findings.map(({ message }) => message)).toEqual(native.findings.map(({ message }: Finding) => message));

  const [{ markers }] = core.suggest(draft, player, { only: findings[0], first: true });
  const rules = core.parseRules('{"unfair": "off"}');
  const cured = core.evaluate({ ...draft, markers }, model, { rules });
  expect(cured.review!.findings.map(({ id }) => id)).toEqual(['spawn_exposed']);

  const [from, to] = [-20, 20].map((x) => toLevel(draft.frame, { x, y: 0, z: 7.5 }));
  for (const { seconds, in_sight } of [core.measure(draft, player, from, to), core.measureOnFoot(cured, from, to)]) {
    expect(Math.abs(seconds! - 40 / player.speed)).toBeLessThan(0.25);
    expect(in_sight).toBe(true);
  }
});

test('edits are exported as boxes in the places of their markers', async () => {
  const markers = core.parseMarkers('kind,x,y,z,to_x,to_y,to_z\nspawn,1,1,1\nblock,2,0,3,4,1,7');
  const { vertices } = await core.readScene([{ name: 'edits.glb', bytes: core.editsGlb(level.frame, markers) }]);
  const spans = [0, 1, 2].map((axis) => [...new Set(vertices.filter((_, i) => i % 3 === axis))].sort());
  expect(spans.flat()).toEqual([2, 4, 0, 1, 3, 7]);
});

test.each(['pre', 'wsl'])('a %s model paints as it does natively, at every point', async (method) => {
  const [trained, out] = [join(root, `tests/frozen/${method}.model`), join(scratch, `${method}.playheat`)];
  const file = join(root, 'web/public/samples/arena.glb');
  playheat('evaluate', file, '--model', trained, '--out', out);
  const [native] = core.decodeEvaluation(readFileSync(out)).layers;
  const arena = core.understand('arena', await core.readScene([namedFile(file)]));
  const [{ values, low, high }] = core.evaluate(arena, readFileSync(trained)).layers;
  expect(largestGap(values, native.values) / (high - low)).toBeLessThan(oneStep);
});

test('the module is built with SIMD', () => {
  const bytes = readFileSync(join(root, 'build/wasm/playheat.wasm'));
  // f32x4.mul is FD E6 01. Three given bytes turn up by chance about once in 16 MB.
  expect(bytes.toString('latin1').split('\xfd\xe6\x01').length).toBeGreaterThan(100);
});

test('what is reused after a change gives the same bytes as the first time', () => {
  const stages: number[] = [];
  const first = core.encodeEvaluation(core.evaluate(level, model, {}, (_stage, done) => stages.push(done)));
  expect(stages).toEqual(stages.toSorted((a, b) => a - b));
  expect(stages.length).toBeGreaterThan(2);
  const moved = core.evaluate({ ...level, markers: level.markers.slice(0, 2) }, model);
  expect(core.encodeEvaluation(moved)).not.toEqual(first);
  expect(core.encodeEvaluation(core.evaluate(level, model))).toEqual(first);
});

test('records cross as plain data, and what is left out keeps its default', () => {
  expect(core.parseGame('{"up": "z"}')).toEqual({ up: 'z', overrules: [] });
  const [marker] = core.parseMarkers('kind,x,y,z,name\nitem,1.5,2,-3,Café ☕');
  expect(marker).toMatchObject({ kind: 'item', at: { x: 1.5, y: 2, z: -3 }, name: 'Café ☕' });
  expect(core.parseMarkers(core.formatMarkers([marker]))).toEqual([marker]);
  expect(level.mesh.vertices).toBeInstanceOf(Float32Array);
});

test("sight rays end on the hall's own floor and ceiling", () => {
  const { mesh, player, frame } = core.outline(level, model);
  const eye = toLevel(frame, { x: 12, y: 1, z: 10 });
  const floor = eye.y - 1;
  const ends = core.sightRays(mesh, eye, player).filter((_, i) => i % 3 === 1);
  expect([Math.min(...ends), Math.max(...ends)]).toEqual([expect.closeTo(floor, 3), expect.closeTo(floor + 4, 3)]);
});

test('bad input throws an error with its fault, and the module stays usable', () => {
  expect(thrownBy(() => core.evaluate(level, model.subarray(0, 200)))?.fault).toBe('cut_off');
  expect(thrownBy(() => core.understand('hall', scene, [], { up: 'w' as 'y' }))?.fault).toBe('bad_input');
  expect(thrownBy(() => core.evaluate(level, model, { paths: -1 }))?.message).toMatch(/-1 is out of range/);
  expect(thrownBy(() => core.evaluate({ ...level, surfaces: new Uint8Array(1) }, model))?.fault).toBe('bad_input');
  expect(core.evaluate(level, model).layers[0].id).toBe('enjoyment');
});

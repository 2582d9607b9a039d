import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DoubleSide, MathUtils, Mesh, MeshBasicMaterial, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { loadPlayheat } from '../../wasm/api/index.ts';
import { distance } from '../../web/src/space/frame.ts';
import { overview } from '../../web/src/space/framing.ts';
import { geometryOf } from '../../web/src/space/geometry.ts';
import { packedTree, pickFloor } from '../../web/src/space/picking.ts';
import type { Shown } from '../../web/src/state/types.ts';
import { withDrawing } from '../../web/src/worker/drawing.ts';
import { root } from '../support/cli.ts';

test.each([0, 1, 9, 500])("picking among %i triangles agrees with three.js's test of every one", (count) => {
  MathUtils.seededRandom(count);
  const random = () => 2 * MathUtils.seededRandom() - 1;
  const somewhere = () => new Vector3(random(), random(), random());
  const corners = Array.from({ length: count }, somewhere).flatMap((centre) =>
    [0, 1, 2].flatMap(() => somewhere().multiplyScalar(0.3).add(centre).toArray()),
  );
  const mesh = { vertices: Float32Array.from(corners), indices: new Uint32Array(3 * count).map((_, i) => i) };
  // Each triangle has a floor point of its own.
  const surface = { mesh, points: new Uint32Array(12 * count).map((_, i) => i / 12) };
  const drawing = structuredClone({ surface, tree: packedTree(mesh) });
  const shown = { evaluation: { floor: { points: mesh.vertices } }, drawing } as Shown;
  const plain = new Mesh(geometryOf(mesh), new MeshBasicMaterial({ side: DoubleSide }));

  let hits = 0;
  for (let i = 0; i < 600; ++i) {
    const caster = new Raycaster(somewhere(), i % 3 ? somewhere().normalize() : new Vector3(0, -1, 0));
    const slice = i % 2 ? random() : Infinity;
    const expected = caster.intersectObject(plain).find(({ point }) => point.y <= slice);
    expect(pickFloor(shown, caster.ray, slice)?.point).toBe(expected?.faceIndex);
    hits += Number(expected !== undefined);
  }
  expect(hits).toBeGreaterThanOrEqual(Math.floor(count / 4));
});

test('the overview frames a wall on a vast plain, but all of a small one', async () => {
  const core = await loadPlayheat();
  const rangeOver = (half: number) => {
    const ground = [-half, 0, -half, half, 0, -half, half, 0, half, -half, 0, half];
    const vertices = Float64Array.of(...ground, -10, 0, 0, 10, 0, 0, 10, 4, 0, -10, 4, 0);
    const scene = { vertices, indices: Uint32Array.of(0, 2, 1, 0, 3, 2, 4, 5, 6, 4, 6, 7), parts: [] };
    const level = core.understand('plain', scene, [], { up: 'y', metres_per_unit: 1 });
    const evaluation = core.evaluate(level, readFileSync(join(root, 'models/openarena.model')));
    const { eye, target } = overview(withDrawing(core, evaluation), 'plan', 1);
    return distance(eye, target);
  };
  const small = rangeOver(30);
  expect(small / rangeOver(15)).toBeGreaterThan(1.7);
  expect(rangeOver(300) / small).toBeLessThan(1.3);
});

import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPlayheat } from '../../wasm/api/index.ts';
import { corpus } from '../support/cli.ts';
import { meshSamples } from '../support/mesh-samples.ts';
import { measure, namedFile } from '../support/scenes.ts';

const { readScene } = await loadPlayheat();
const meshes = join(corpus, 'data/meshes');

function dropped(file: string) {
  const folder = dirname(join(meshes, file));
  const buffers = readdirSync(folder).filter((name) => file.endsWith('.gltf') && name.endsWith('.bin'));
  return [join(meshes, file), ...buffers.map((name) => join(folder, name))].map(namedFile);
}

test('every sample is listed', () => expect(meshSamples.length).toBeGreaterThan(65));

test.each(meshSamples)('$file', async ({ file, triangles, area, low, high }) => {
  if (file.includes('_6100_'))
    return expect(readScene(dropped(file))).rejects.toThrow(/version 6100, which is too old/);
  const scene = await readScene(dropped(file));
  // Other programs don't count colliders.
  const seen = scene.parts.filter(({ names }) => names[0] !== 'collider');
  const corners = seen.flatMap((part) => [
    ...scene.indices.subarray(3 * part.first_triangle, 3 * (part.first_triangle + part.triangle_count)),
  ]);
  const found = measure({ ...scene, indices: Uint32Array.from(corners) });
  expect(found.triangles).toBe(triangles);
  if (!low || !high) return;
  if (area) expect(found.area / Number(area)).toBeCloseTo(1, 3);
  const tolerance = Math.max(...high.map((value, axis) => value - low[axis])) / 500;
  for (const axis of [0, 1, 2]) {
    expect(Math.abs(found.low[axis] - low[axis])).toBeLessThan(tolerance);
    expect(Math.abs(found.high[axis] - high[axis])).toBeLessThan(tolerance);
  }
});

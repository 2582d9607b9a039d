import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readRows } from '../../tools/accuracy/material.mjs';
import { corpus, playheat, scratchFolder } from '../support/cli';
import { floorIn } from '../support/heat-floor';

const scratch = scratchFolder();
const folder = join(corpus, 'data/awkward_levels');

test.each(readdirSync(folder).filter((file) => /\.(obj|gltf)$/.test(file)))('%s passes its probes', (level) => {
  const heat = join(scratch, 'heat.csv');
  playheat('evaluate', join(folder, level), '--game', join(folder, 'game.json'), '--out', heat);
  const { points } = floorIn(heat);
  const reach = level.includes('centimetres') ? 120 : 1.2;
  for (const probe of readRows(join(folder, level.replace(/\.\w+$/, '.probes.csv')))) {
    const found = points.some(([x, y, z]) => Math.hypot(x - +probe.x, y - +probe.y, z - +probe.z) <= reach);
    expect(found, `floor at ${probe.x}, ${probe.y}, ${probe.z}`).toBe(probe.floor === '1');
  }
});

const evaluated = (level: string, ...options: string[]) => {
  const heat = join(scratch, 'heat.csv');
  const { stderr } = playheat('evaluate', join(corpus, 'data', level), '--out', heat, ...options);
  return { stderr, rows: readRows(heat), ...floorIn(heat) };
};

test('glass stops no more sight than clip does', () => {
  const [glass, clip] = ['glass', 'clip'].map((kind) =>
    evaluated(`awkward_levels/partition_${kind}.gltf`).rows.map(({ exposure }) => exposure),
  );
  expect(glass).toEqual(clip);
});

test('a hidden cutter is named, and the way opens once it is ignored', () => {
  const level = 'blender_exports/hidden_cutter.glb';
  expect(evaluated(level).stderr).toMatch(/"Cube" seals an opening/);
  expect(evaluated(level, '--take', 'Cube=ignore').high[0]).toBeGreaterThan(29);
});

test('T and CT are teams', () => {
  expect(Object.keys(evaluated('blender_exports/bomb_t_ct.glb').rows[0])).toEqual(
    expect.arrayContaining(['traffic_t', 'traffic_ct']),
  );
});

test.each([
  ['redeclipse_cyanide', 0.047],
  ['tesseract_complex', 0.092],
])('the heat of %s is on the level, and not on the bottom of its sky box', (level, unit) => {
  const { low, area } = evaluated(`meshes/levels/${level}.obj`, '--metres-per-unit', `${unit}`);
  expect(low[1] * unit).toBeGreaterThan(5);
  expect(area).toBeGreaterThan(200);
});

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readRows } from '../../tools/accuracy/material.mjs';
import { corpus, playheat, scratchFolder, tryPlayheat } from '../support/cli.ts';
import { floorIn } from '../support/heat-floor.ts';
import { meshSamples } from '../support/mesh-samples.ts';

const data = join(corpus, 'data');
const scratch = scratchFolder();
const out = join(scratch, 'heat.csv');
const quickly = ['--out', out, '--paths', '100'];
const levelsIn = (folder: string) =>
  readdirSync(join(data, folder))
    .filter((name) => !name.endsWith('.bin'))
    .map((name) => join(folder, name));

function floorOf(level: string, ...options: string[]) {
  playheat('evaluate', join(data, level), ...quickly, ...options);
  return floorIn(out);
}

test('every encoding of the dungeon gives the same floor', () => {
  const expected = floorOf('meshes/levels/recast_dungeon.obj');
  const encodings = levelsIn('meshes/variants').filter((level) => !/_x\d/.test(level));
  expect(encodings).toHaveLength(16);
  for (const level of encodings) {
    const { area, points } = floorOf(level, ...(level.endsWith('declares_cm.fbx') ? ['--metres-per-unit', '1'] : []));
    const isExpected = ([x, y, z]: number[]) =>
      expected.points.some((p) => Math.abs(p[0] - x) < 1 && Math.abs(p[1] - y) < 0.5 && Math.abs(p[2] - z) < 1);
    expect(Math.abs(area / expected.area - 1), level).toBeLessThan(0.01);
    expect(points.filter(isExpected).length / points.length, level).toBeGreaterThan(0.99);
  }
});

test.each(meshSamples.filter(({ file }) => /^(fbx|gltf|obj_stl_ply)/.test(file)))(
  '$file has the triangles that others find in it',
  ({ file, triangles }) => {
    const nodes = join(scratch, `${file.replace(/\W/g, '-')}.csv`);
    const { stderr } = tryPlayheat(
      'evaluate',
      join(data, 'meshes', file),
      ...quickly,
      '--nodes',
      nodes,
      '--up',
      'y',
      '--metres-per-unit',
      '0.02',
    );
    if (file.includes('_6100_')) return expect(stderr).toMatch(/version 6100/);
    if (triangles === 0) return expect(stderr).toMatch(/no triangles/);
    expect(readRows(nodes).reduce((sum, row) => sum + Number(row.triangles), 0)).toBe(triangles);
  },
);

test.each([
  ['awkward_levels/z_up_centimetres.obj', /Assumed z[^]*Assumed centimetres/],
  ['quakeworld/levels/dm4.obj', /Assumed z[^]*Assumed inches/],
  ['meshes/levels/tesseract_turbine.obj', /declares no unit.*Set the metres per unit/],
  ['meshes/levels/sauerbraten_pandora.obj', /declares no unit.*Set the metres per unit/],
  ['meshes/variants/dungeon_ascii_declares_cm.fbx', /centimetres that the file declares/],
])('%s is not taken for metres in silence', (level, said) => {
  expect(tryPlayheat('evaluate', join(data, level), ...quickly).stderr).toMatch(said);
});

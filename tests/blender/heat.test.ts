import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playheat, scratchFolder } from '../support/cli.ts';
import { inBlender } from './in-blender.ts';

const folder = scratchFolder();

test('the heat GLB lies on the level when Blender imports both with its default settings', async () => {
  await inBlender('yard.py', 'export', folder);
  const levels = readdirSync(folder).filter((name) => !name.endsWith('.mtl'));
  expect(levels).toHaveLength(17);
  for (const name of levels) {
    const [, up, unit] = /^([yz])-(c?m)\.(obj|stl|ply)$/.exec(name) ?? [];
    const units = up ? ['--up', up, '--metres-per-unit', unit === 'cm' ? '0.01' : '1'] : [];
    playheat('evaluate', join(folder, name), ...units, '--out', join(folder, `${name}.heat.glb`));
  }
  await inBlender('yard.py', 'measure', folder);
  // As shares of the yard's 26 m: the heat floats 2 cm above the floor, and spans the 24 m between the walls.
  const linedUp = { farthest: expect.closeTo(0.02 / 26, 3), length: expect.closeTo(24 / 26, 1) };
  expect(JSON.parse(readFileSync(join(folder, 'results.json'), 'utf8'))).toEqual(
    Object.fromEntries(levels.map((name) => [name, linedUp])),
  );
});

import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { command, playheat, root, scratchFolder, tryPlayheat } from '../support/cli.ts';
import { floorIn } from '../support/heat-floor.ts';
import { brokenFiles, gltf, groundBuffer, obj, soundFiles, textFbx } from '../support/mesh-files.ts';

const folder = scratchFolder();
const out = join(folder, 'heat.csv');

function saved(name: string, contents: string | Buffer): string {
  const file = join(folder, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, contents);
  return file;
}

function floorOf(level: string, ...options: string[]) {
  const { stderr } = playheat('evaluate', level, '--out', out, '--paths', '100', ...options);
  return { ...floorIn(out), stderr };
}

const near = (values: number[]) =>
  values.map((value) => expect.toSatisfy((found: number) => Math.abs(found - value) < 1));

test.each(Object.entries(soundFiles))('%s is the square of ground', (name, contents) => {
  const { area, low, high } = floorOf(saved(name, contents));
  expect(area).toBeCloseTo(400, -2);
  const unit = name === 'binary.fbx' ? 100 : 1;
  expect([low, high].map((corner) => corner.map((value) => value / unit))).toEqual([
    near([0, 0, 0]),
    near([20, 0, 20]),
  ]);
});

test.each(brokenFiles)('%s is refused with its cause, in 2 GB and 20 s of processor time', (name, contents, cause) => {
  const capped = 'ulimit -v 2000000; ulimit -t 20; exec "$@"';
  const args = ['-c', capped, 'sh', command, 'evaluate', saved(name, contents), '--out', out];
  const { status, stderr } = spawnSync('sh', args, { encoding: 'utf8' });
  expect(stderr).toMatch(cause);
  expect(stderr).toContain(`${name}: `);
  expect(status).toBe(1);
});

test('a buffer is read from below the level, but not from above it or by an absolute path', () => {
  const outside = saved('outside.bin', groundBuffer);
  saved('level/data/in side.bin', groundBuffer);
  expect(floorOf(saved('level/a.gltf', gltf({}, { uri: 'data/in%20side.bin' }))).area).toBeGreaterThan(300);
  for (const uri of ['../outside.bin', 'data/%2E%2E/../outside.bin', outside]) {
    const { stderr } = tryPlayheat('evaluate', saved('level/b.gltf', gltf({}, { uri })), '--out', out);
    expect(stderr).toContain('outside.bin, which is not beside it');
  }
});

test('an FBX is painted in its own coordinates, by its own unit, axis and pivots', () => {
  const settings = 'P: "UpAxis", "int", "Integer", "",2\nP: "UnitScaleFactor", "double", "Number", "",200';
  const ground = [
    'P: "PreRotation", "Vector3D", "Vector", "",90,0,0',
    'P: "GeometricTranslation", "Vector3D", "Vector", "",100,7,0',
  ];
  const { area, low, high } = floorOf(saved('turned.fbx', textFbx({ settings, models: [ground.join('\n')] })));
  expect(area / 1600).toBeCloseTo(1, 1);
  expect([low, high]).toEqual([near([100, -20, 7]), near([120, 0, 7])]);
});

test('flags win over the game file, which wins over the preset', () => {
  const level = saved('units.obj', obj);
  const game = saved('game.json', '{"metres_per_unit": 2}');
  const small = tryPlayheat('evaluate', level, '--out', out, '--preset', 'unreal');
  expect(small.stderr).toMatch(/centimetres of the preset.*--metres-per-unit/);
  expect(floorOf(level, '--preset', 'unreal', '--game', game).area / 1600).toBeCloseTo(1, 1);
  expect(floorOf(level, '--game', game, '--metres-per-unit', '3').area / 3600).toBeCloseTo(1, 1);
});

test.each([
  [
    'arena',
    [
      [0, 4, 0],
      [0, -1.2, 0],
    ],
    6,
  ],
  [
    'three-lanes',
    [
      [12, 4, 10],
      [-15, 0, 8],
      [0, -2.5, -22],
    ],
    5.5,
  ],
  [
    'tower',
    [
      [0, 9, 0],
      [-10, 4.5, 15],
      [0, 0, 24],
    ],
    11,
  ],
])('the sample %s reaches its heights and markers, and no roof', (name, places, top) => {
  const { points, high, stderr } = floorOf(join(root, `web/public/samples/${name}.glb`));
  for (const [x, y, z] of places) expect(points.some((p) => Math.hypot(p[0] - x, p[1] - y, p[2] - z) < 1)).toBe(true);
  expect(high[1]).toBeLessThan(top);
  expect(stderr).not.toMatch(/Skipped|Left out|Assumed/);
});

import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { command, playheat, root, scratchFolder, tryPlayheat } from '../support/cli';

const scratch = scratchFolder();
const study = join(scratch, 'study');
const level = join(study, 'levels/simulated_1.obj');
const heat = join(scratch, 'heat.csv');
beforeAll(() => void playheat('example', study, '--maps', '2'));

function expectKept(file: string, ...args: string[]) {
  const before = readFileSync(file);
  expect(tryPlayheat(...args)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('an input of this command'),
  });
  expect(readFileSync(file).equals(before)).toBe(true);
}

test('a level is never replaced by its heat, under any name', () => {
  const [glb, alias] = [join(scratch, 'level.glb'), join(scratch, 'alias.glb')];
  playheat('evaluate', level, '--out', glb);
  symlinkSync(glb, alias);
  expectKept(glb, 'evaluate', glb, '--out', heat, '--out', alias);
  expect(existsSync(heat)).toBe(false);
  const markers = join(study, 'levels/simulated_1.markers.csv');
  expectKept(markers, 'evaluate', level, '--out', markers);
});

test("nor are a study's tables replaced", () => {
  const [roster, telemetry] = [join(study, 'playthroughs.csv'), join(study, 'telemetry')];
  expectKept(roster, 'train', study, '--out', roster);
  expectKept(join(telemetry, 'simulated_1.csv'), 'validate', study, '--heat', telemetry);
});

test('--heat makes its folder', () => {
  const folder = join(scratch, 'new/heat');
  playheat('validate', study, '--heat', folder);
  expect(readdirSync(folder).sort()).toEqual(['simulated_1.csv', 'simulated_2.csv']);
});

test('a name as long as the system allows can be written', () => {
  const out = join(scratch, `${'a'.repeat(250)}.csv`);
  playheat('evaluate', level, '--out', out);
  expect(existsSync(out)).toBe(true);
});

test('markers are found whatever the case of their name', () => {
  const [copy, again] = [join(scratch, 'Yard.obj'), join(scratch, 'again.csv')];
  copyFileSync(level, copy);
  copyFileSync(join(study, 'levels/simulated_1.markers.csv'), join(scratch, 'yard.Markers.CSV'));
  playheat('evaluate', level, '--out', heat);
  playheat('evaluate', copy, '--out', again);
  expect(readFileSync(again).equals(readFileSync(heat))).toBe(true);
});

test.each([
  [['--metres-per-unit', '0,01'], 'without commas'],
  [['--model', ''], '--model: the value is empty'],
  [['rank', study], 'not expected'],
])('%j is refused', (args, cause) => {
  const result = tryPlayheat('evaluate', level, '--out', heat, ...args);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test.runIf(existsSync('/dev/full'))('results that are lost to a full disk are a failure', () => {
  const { status, stderr } = spawnSync(command, ['prefer', 'rank', '--levels', join(root, 'web/src/samples')], {
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
    encoding: 'utf8',
  });
  expect(stderr).toContain('could not be written');
  expect(status).toBe(1);
});

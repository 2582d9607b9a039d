import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { formatRows, readRows } from '../../tools/accuracy/material.mjs';
import { playheat, scratchFolder, tryPlayheat } from '../support/cli';

const scratch = scratchFolder();
const file = (name: string) => join(scratch, name);
const study = file('study');
const level = join(study, 'levels/simulated_1.obj');

beforeAll(() => {
  playheat('example', study, '--maps', '4');
  playheat('train', study, '--exclude', 'simulated_1', '--types-by', 'team', '--out', file('own.model'));
});

test('a trained model paints a level that it never saw, the same at any thread count', () => {
  for (const threads of ['1', '3']) {
    playheat('evaluate', level, '--model', file('own.model'), '--threads', threads, '--out', file(`${threads}.csv`));
  }
  expect(readFileSync(file('1.csv')).equals(readFileSync(file('3.csv')))).toBe(true);
  const columns = Object.keys(readRows(file('1.csv'))[0]);
  expect(columns.slice(0, 6)).toEqual(['x', 'y', 'z', 'area', 'enjoyment', 'traffic']);
  expect(columns.filter((column) => column.startsWith('enjoyment_'))).toHaveLength(2);
});

test('the bundled model is found from any folder, and its rating is called a proxy', () => {
  expect(playheat('evaluate', level, '--out', file('bundled.csv')).stderr).toMatch(/proxy/i);
});

test.each([
  ['cut off', (bytes: Buffer) => bytes.subarray(0, 900)],
  ['damaged', (bytes: Buffer) => bytes.fill(7, 900, 904)],
  ['newer version', (bytes: Buffer) => bytes.fill(9, 4, 5)],
  ['not a Playheat model', () => 'x,y,z\n'],
])('a model that is %s is named, and the old output survives', (cause, harm) => {
  writeFileSync(file('bad.model'), harm(readFileSync(file('own.model'))));
  writeFileSync(file('kept.csv'), 'old');
  const { status, stderr } = tryPlayheat('evaluate', level, '--model', file('bad.model'), '--out', file('kept.csv'));
  expect(status).toBe(1);
  expect(stderr).toContain('bad.model');
  expect(stderr).toContain(cause);
  expect(readFileSync(file('kept.csv'), 'utf8')).toBe('old');
});

test('validate scores held-out heat against paintings, and writes a page that needs nothing else', () => {
  mkdirSync(file('heat'));
  const first = JSON.parse(playheat('validate', study, '--json', '--heat', file('heat')).stdout);
  expect(first.beats_chance).toBe(true);
  expect(first.predictors.map(({ name }: { name: string }) => name)).toEqual([
    'majority class',
    'no geometry',
    'additive',
  ]);

  const heat = readRows(file('heat/simulated_2.csv'));
  mkdirSync(join(study, 'paintings/simulated_2'), { recursive: true });
  for (const [painter, sign] of [
    ['agrees', 1],
    ['<b>disagrees', -1],
  ] as const) {
    const painting = heat.map(({ x, y, z, enjoyment }) => ({ x, y, z, class: sign * Math.sign(+enjoyment) }));
    writeFileSync(join(study, `paintings/simulated_2/${painter}.csv`), formatRows(painting));
  }
  const { paintings } = JSON.parse(playheat('validate', study, '--json', '--report', file('report.html')).stdout);
  const [disagrees, agrees] = paintings;
  expect(agrees.accuracy).toBeGreaterThan(0.98);
  expect(disagrees.accuracy).toBeLessThan(disagrees.chance);

  const report = readFileSync(file('report.html'), 'utf8');
  expect(report).toContain('Learning curve');
  expect(report).toContain('&#60;b&#62;disagrees');
  expect(report).not.toMatch(/(src|href)=["']?(https?:)?\/\//);
});

test('rank sorts a folder, keeps going past a broken level, and says how far to trust the order', () => {
  mkdirSync(file('candidates'));
  for (const name of readdirSync(join(study, 'levels')))
    copyFileSync(join(study, 'levels', name), file(`candidates/=${name}`));
  writeFileSync(file('candidates/empty.obj'), '');
  const { stdout } = playheat('rank', file('candidates'), '--model', file('own.model'), '--out', file('ranked.csv'));
  expect(stdout).toContain('comparing whole levels');
  const rows = readRows(file('ranked.csv'));
  expect(rows.pop()?.level).toBe('empty.obj');
  expect(rows.map((row) => +row.enjoyment)).toEqual(rows.map((row) => +row.enjoyment).sort((a, b) => b - a));
  expect(rows.map((row) => row.level.slice(0, 2))).toEqual(["'=", "'=", "'=", "'="]);
});

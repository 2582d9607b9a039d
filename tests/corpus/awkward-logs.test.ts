import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root, scratchFolder, tryPlayheat } from '../support/cli.ts';

const folder = join(root, '../shared/data/awkward_logs');
const scratch = scratchFolder();
const [heat, description] = [join(scratch, 'heat.csv'), join(scratch, 'study.json')];

const evaluate = (log: string, ...more: string[]) =>
  tryPlayheat(
    'evaluate',
    join(folder, 'hall.obj'),
    '--paths',
    '10',
    '--telemetry',
    join(folder, log),
    '--out',
    heat,
    ...more,
  );

/** Mended as the command advises, if it refuses. */
function totalsOf(log: string): number[] {
  const { status, stderr } = evaluate(log);
  if (status !== 0) {
    expect(log).toMatch(/^(ticks|shifted)/);
    const [, rate, axes] = /"tick_rate": (\d+)|--telemetry-axes=(\S+),/.exec(stderr)!;
    writeFileSync(description, JSON.stringify({ tick_rate: rate, telemetry_axes: axes }));
    expect(evaluate(log, '--game', description).status).toBe(0);
  }
  const [header, ...rows] = readFileSync(heat, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const [area, time, rate] = ['area', 'time_spent', 'kills_per_minute'].map((name) =>
    rows.map((row) => Number(row[header.indexOf(name)])),
  );
  const seconds = time.map((value, i) => value * area[i]);
  return [seconds, seconds.map((value, i) => value * rate[i])].map((values) =>
    values.reduce((sum, value) => sum + (value || 0)),
  );
}

test('every awkward log gives the time and kills of the clean one', () => {
  const clean = totalsOf('clean.csv');
  const logs = readdirSync(folder).filter((name) => !/^(hall|clean)\./.test(name));
  expect(logs.length).toBeGreaterThan(7);
  for (const log of logs) {
    for (const [i, total] of totalsOf(log).entries()) expect(Math.abs(total / clean[i] - 1), log).toBeLessThan(0.05);
  }
});

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readRows } from '../../tools/accuracy/material.mjs';
import { corpus, playheat, scratchFolder, tryPlayheat } from '../support/cli.ts';

interface Checked {
  file: string;
  favours: string | null;
  findings: { id: string; severity: string }[];
  timings: { team: string; objective: string; seconds: number }[];
}

const scratch = scratchFolder();
const data = join(corpus, 'data');
const blockout = (name: string) => [
  join(data, `review_levels/${name}.obj`),
  '--game',
  join(data, 'review_levels/game.json'),
];
const check = (...args: string[]): Checked & { levels: Checked[] } =>
  JSON.parse(tryPlayheat('check', ...args, '--json').stdout);
const idsOf = ({ findings }: Checked) => findings.map(({ id }) => id);
const errorsOf = ({ findings }: Checked) => findings.filter(({ severity }) => severity === 'error');
const expected = readRows(join(data, 'review_levels/expected.csv'));

test.each(expected)('$level has its faults and not the others', ({ level, must_find, must_not_find, favours }) => {
  const checked = check(...blockout(level));
  expect(idsOf(checked)).toEqual(expect.arrayContaining(must_find.split(' ').filter(Boolean)));
  expect(idsOf(checked).filter((id) => must_not_find.split(' ').includes(id))).toEqual([]);
  if (favours) expect(checked.favours ?? 'none').toBe(favours);
});

test.each(expected.filter(({ must_find }) => must_find))(
  '$level is cured by each suggestion',
  ({ level, must_find }) => {
    const { stdout } = playheat('suggest', ...blockout(level), '--out', join(scratch, level), '--json');
    const cures = JSON.parse(stdout).suggestions.filter(({ fixes }: { fixes: string }) => fixes === must_find);
    expect(cures.length).toBeGreaterThan(0);
    for (const { markers } of cures) {
      const after = check(...blockout(level), '--markers', markers);
      expect([idsOf(after).includes(must_find), errorsOf(after)]).toEqual([false, []]);
    }
  },
);

test('timings are within a tenth of those worked out on a grid', () => {
  const { timings } = check(...blockout('three_lanes'));
  for (const { team, objective, seconds } of readRows(join(data, 'review_levels/three_lanes.timings.csv'))) {
    const ours = timings.find((each) => each.team === team && each.objective === objective)!;
    expect(Math.abs(ours.seconds / +seconds - 1), `${team} to ${objective}`).toBeLessThan(0.1);
  }
});

test.each(['openarena', 'quakeworld', 'quake3', 'counter_strike', 'native_maps', 'blender_exports'])(
  'the maps of %s have no error and few warnings',
  (name) => {
    const isStudy = !['native_maps', 'blender_exports'].includes(name);
    const folder = isStudy
      ? [join(data, name, 'levels'), '--game', join(data, name, 'study.json')]
      : [join(data, name)];
    for (const level of check(...folder).levels) {
      expect(errorsOf(level), level.file).toEqual([]);
      expect(level.findings.length, level.file).toBeLessThanOrEqual(6);
    }
  },
);

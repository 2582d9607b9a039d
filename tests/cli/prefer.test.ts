import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { playheat, root, scratchFolder, tryPlayheat } from '../support/cli.ts';

const folder = scratchFolder();
const at = (name: string) => join(folder, name);

function write(name: string, contents: string) {
  mkdirSync(dirname(at(name)), { recursive: true });
  writeFileSync(at(name), contents);
  return at(name);
}

/** Level n has n coins, and the planted taste is for coins. */
const count = 20;
const nameOf = (n: number) => `world${n % 2}/level-${n}`;
const gridOf = (n: number) =>
  ['o'.repeat(n).padEnd(24, '-'), 'g'.repeat(n % 3).padStart(24, '-'), 'X'.repeat(24)].join('\n');
const numbers = Array.from({ length: count }, (_, n) => n);
const pairs = numbers.flatMap((a) => numbers.filter((b) => b < a).map((b) => [a, b]));
const study = ['--levels', at('levels'), '--votes', at('votes.csv')];

const namesIn = (csv: string) =>
  csv
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split(',')[0]);

beforeAll(() => {
  for (const n of numbers) write(`levels/${nameOf(n)}.txt`, gridOf(n));
  const votes = pairs.map(([a, b], i) =>
    i % 2 ? `p${i % 5},${nameOf(a)},${nameOf(b)},first` : `p${i % 5},${nameOf(b)},${nameOf(a)},second`,
  );
  write('votes.csv', ['player,first,second,result', ...votes, `p0,${nameOf(0)},${nameOf(1)},both`].join('\n'));
});

test('trains on votes and ranks levels by their paths', () => {
  const { stderr } = playheat('prefer', 'train', ...study, '--out', at('coins.model'));
  expect(stderr).toContain('190 clear votes on 20 levels by 5 players; set aside: 1 both or tie.');
  playheat('prefer', 'rank', '--levels', at('levels'), '--model', at('coins.model'), '--out', at('ranked.csv'));
  const csv = readFileSync(at('ranked.csv'), 'utf8');
  expect(csv).toMatch(/^level,score\n/);
  expect(namesIn(csv)).toEqual(numbers.map(nameOf).reverse());
});

test("the paper's method gives the same model at any thread count", () => {
  const paper = ['--learner', 'neuroevolution', '--effort', 'quick', '--features', 'items', '--segments', '3'];
  const [one, three] = ['1', '3'].map((threads) => {
    playheat(
      'prefer',
      'train',
      ...study,
      ...paper,
      '--use-segments',
      '1,3',
      '--select',
      '--threads',
      threads,
      '--out',
      at('paper.model'),
    );
    return readFileSync(at('paper.model'));
  });
  expect(three.equals(one)).toBe(true);
});

test("a model remembers another game's legend", () => {
  const respelled = (grid: string) => grid.replaceAll('-', '.').replaceAll('o', '$').replaceAll('X', '=');
  for (const n of numbers) write(`other/${nameOf(n)}.txt`, respelled(gridOf(n)));
  write('other/legend.json', '{"empty": ".", "coin": "$", "ground": "=", "walker": "g"}');
  const features = (levels: string) => playheat('prefer', 'features', '--levels', at(levels)).stdout;
  expect(features('other')).toBe(features('levels'));

  playheat('prefer', 'train', '--levels', at('other'), '--votes', at('votes.csv'), '--out', at('other.model'));
  write('new/=poor.txt', respelled(gridOf(1)));
  write('new/rich.txt', respelled(gridOf(16)));
  const { stdout } = playheat('prefer', 'rank', '--levels', at('new'), '--model', at('other.model'));
  expect(namesIn(stdout)).toEqual(['rich', "'=poor"]);
});

test("learns from the toolbox's two files, and from its single file", () => {
  const objects = write('objects.csv', numbers.map((n) => `${n},${(n * 7) % 5},${n / 4}`).join('\n'));
  const ranks = write('ranks.csv', pairs.map((pair) => pair.join(',')).join('\n'));
  const ratings = write('ratings.csv', numbers.map((n) => `${n},${(n * 7) % 5},${n / 4},${n}`).join('\n'));
  for (const files of [
    ['--objects', objects, '--ranks', ranks],
    ['--ratings', ratings],
  ]) {
    const { stderr } = playheat('prefer', 'train', ...files, '--out', at('objects.model'));
    expect(stderr.includes('Random folds')).toBe(files[0] === '--objects');
    const { stdout } = playheat('prefer', 'rank', '--objects', objects, '--model', at('objects.model'));
    expect(namesIn(stdout)).toEqual(numbers.map(String).reverse());
  }
});

test("validate leaves out the paper's experiments unless asked", () => {
  const { experiments } = JSON.parse(playheat('prefer', 'validate', ...study, '--repeats', '1', '--json').stdout);
  expect(experiments.map(({ group }: { group: string }) => group)).toEqual(Array(5).fill('ours'));
});

test("validate --all runs the paper's experiments on every split, and reports them", () => {
  const options = [
    '--all',
    '--effort',
    'quick',
    '--repeats',
    '1',
    '--question',
    '<b>fun',
    '--json',
    '--report',
    at('report.html'),
  ];
  const results = JSON.parse(playheat('prefer', 'validate', ...study, ...options).stdout);
  expect(results.beats_chance).toBe(true);
  const groups = results.experiments.map((experiment: { group: string }) => experiment.group);
  expect(
    ['segments', 'sequences', 'selection'].map((name) => groups.filter((group: string) => group === name).length),
  ).toEqual([11, 3, 3]);
  const byId = (id: string) => results.experiments.find((experiment: { id: string }) => experiment.id === id);
  for (const split of ['random_folds', 'one_or_both_unseen', 'both_unseen', 'unseen_players']) {
    expect(byId('default').accuracy[split].mean).toBeGreaterThan(0.9);
  }
  // All of these levels have the same flat ground.
  expect(byId('sequence_platform').accuracy.random_folds.mean).toBe(0.5);
  expect(byId('sequence_platform').against_default.p).toBeLessThan(0.001);
  expect(results.frequent_patterns).toContain('D 222');

  const report = readFileSync(at('report.html'), 'utf8');
  for (const part of ['table I)', 'table III', 'table IV', 'figure 6', '<svg']) expect(report).toContain(part);
  expect(report).not.toMatch(/<b>fun|https?:|nan/);
});

test('the bundled model ranks the samples', () => {
  const { stdout, stderr } = playheat('prefer', 'rank', '--levels', join(root, 'web/src/samples'));
  expect(namesIn(stdout)).toEqual(['orchard-run', 'crowded-ruins']);
  expect(stderr).toBe('');
});

test.each([
  ['an unknown tile', () => ['rank', '--levels', write('odd/a.txt', '---\n-~-\nXXX')], /a\.txt: line 2, column 2: "~"/],
  [
    'an unknown level',
    () => [
      'train',
      '--levels',
      at('levels'),
      '--votes',
      write('odd.csv', `left,right,result\n${nameOf(1)},nowhere,left`),
    ],
    /odd\.csv: line 2: right is "nowhere"/,
  ],
  [
    'too few votes',
    () => [
      'train',
      '--levels',
      at('levels'),
      '--votes',
      write('few.csv', `preferred,other\n${nameOf(1)},${nameOf(2)}`),
    ],
    /at least 9 clear votes/,
  ],
  ['a missing folder', () => ['rank', '--levels', at('absent')], /absent/],
  [
    'another kind of model',
    () => ['rank', '--levels', at('levels'), '--model', at('votes.csv')],
    /not a Playheat preference model/,
  ],
])('%s is named, and nothing is written', (_, args, message) => {
  const { status, stderr } = tryPlayheat('prefer', ...args(), '--out', at('never.csv'));
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
  expect(existsSync(at('never.csv'))).toBe(false);
});

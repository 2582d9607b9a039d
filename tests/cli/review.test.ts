import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playheat, root, scratchFolder, tryPlayheat } from '../support/cli.ts';

const scratch = scratchFolder();
const sample = (name: string) => join(root, `web/public/samples/${name}.glb`);
const draft = sample('first-draft');

function written(name: string, contents: string) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

function check(...args: string[]) {
  const { status, stdout } = tryPlayheat('check', ...args, '--json');
  const json = JSON.parse(stdout);
  return { status, json, ids: json.findings?.map(({ id }: { id: string }) => id) };
}

test('check says what is wrong, and where, and exits 3 at an error', () => {
  const { status, json, ids } = check(draft);
  expect([status, ids]).toEqual([3, ['trap', 'spawn_exposed', 'unfair']]);
  expect(json).toMatchObject({ mode: 'control', favours: 'red', player: { height: 1.42 } });
  expect(json.findings[0]).toMatchObject({ severity: 'error', x: 0, y: -2.5, z: 0 });
  expect(json.markers).toHaveLength(4);
  expect(json.timings.map(({ team }: { team: string }) => team)).toEqual(['blue', 'red']);
  expect(tryPlayheat('check', draft).stdout).toContain('error trap at (0.0, -2.5, 0.0): The hill is on');
});

test('evaluate names a lock that has no key', () => {
  const markers = written('keyless.csv', 'kind,x,y,z,to_x,to_y,to_z,name\nspawn,23,0,0\nlock,12,0,-2,13,4,2,gold\n');
  const { stderr } = playheat('evaluate', draft, '--markers', markers, '--out', join(scratch, 'heat.csv'));
  expect(stderr).toContain('The gold lock has no key');
});

test('rules and --fail-on decide what fails', () => {
  const [trap] = check(draft).json.findings;
  const rules = written('rules.json', JSON.stringify({ dismissed: [{ ...trap, reason: 'A last stand' }] }));
  const { status, json } = check(draft, '--rules', rules);
  expect([status, json.dismissed[0].reason]).toEqual([0, 'A last stand']);
  expect(check(draft, '--rules', rules, '--fail-on', 'warning').status).toBe(3);
  const refusal = tryPlayheat('check', draft, '--rules', written('bad.json', '{"traps": "off"}'));
  expect([refusal.status, refusal.stderr]).toEqual([1, expect.stringMatching(/bad\.json: .*Did you mean trap\?/)]);
});

test('the best suggestion, taken three times, gives a clean review', () => {
  let markers: string[] = [];
  for (const fault of ['trap', 'spawn_exposed', 'unfair']) {
    const [best] = JSON.parse(
      playheat('suggest', draft, '--out', join(scratch, fault), '--json', ...markers).stdout,
    ).suggestions;
    expect(best.fixes).toBe(fault);
    markers = ['--markers', best.markers];
  }
  expect(check(draft, ...markers, '--fail-on', 'warning')).toMatchObject({ status: 0, ids: [] });
});

test('a suggestion says what it cures in words', () => {
  const { stdout } = playheat('suggest', draft, '--out', join(scratch, 'words'));
  for (const words of ['a trap', 'an exposed spawn', 'an unfair lead']) expect(stdout).toContain(`It cures ${words}`);
});

test('a folder gets a row for each level, past a bad file, and rank agrees', () => {
  const folder = join(scratch, 'levels');
  mkdirSync(folder);
  written('levels/broken.glb', 'not a level');
  copyFileSync(sample('outpost'), join(folder, 'outpost.glb'));
  expect(check(folder).status).toBe(1);
  copyFileSync(draft, join(folder, 'draft.glb'));
  const { status, json } = check(folder);
  expect(status).toBe(3);
  expect(json.levels).toMatchObject([
    { file: 'broken.glb', problem: expect.stringContaining('broken.glb') },
    { file: 'draft.glb', favours: 'red' },
    { file: 'outpost.glb', mode: 'campaign', findings: [] },
  ]);
  playheat('rank', folder, '--out', join(scratch, 'ranked.csv'));
  expect(readFileSync(join(scratch, 'ranked.csv'), 'utf8')).toMatch(/^draft.*,1,2,.*trap spawn_exposed unfair/m);
});

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { command, playheat, root, scratchFolder, tryPlayheat } from '../support/cli';

const scratch = scratchFolder();
const level = join(scratch, 'yard.obj');
beforeAll(() => writeFileSync(level, 'v -10 0 -10\nv -10 0 10\nv 10 0 10\nv 10 0 -10\nf 1 2 3 4\n'));

function folder(name: string): string {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

test('only our own GLBs are replaced, and rank passes over them', () => {
  const levels = folder('levels');
  const [ours, theirs] = [join(levels, 'heat.glb'), join(levels, 'yard.glb')];
  playheat('evaluate', level, '--out', ours);
  playheat('evaluate', level, '--out', ours);
  const exported = Buffer.from(readFileSync(ours, 'latin1').replace('"Playheat"', '"An other"'), 'latin1');
  writeFileSync(theirs, exported);
  expect(tryPlayheat('evaluate', level, '--out', theirs).stderr).toContain('may be a level');
  expect(readFileSync(theirs).equals(exported)).toBe(true);
  const { stdout } = tryPlayheat('rank', levels);
  expect(stdout).toContain('yard');
  expect(stdout).not.toContain('heat.glb');
});

test('if a later output fails, no earlier one is written', () => {
  const outs = folder('outs');
  writeFileSync(join(outs, 'a.playheat'), 'earlier');
  const script = 'ulimit -f 20; exec "$0" evaluate "$1" --out a.playheat --out b.csv';
  expect(spawnSync('bash', ['-c', script, command, level], { cwd: outs }).stderr.toString()).toContain(
    'cannot write b.csv',
  );
  expect(readdirSync(outs)).toEqual(['a.playheat']);
  expect(readFileSync(join(outs, 'a.playheat'), 'utf8')).toBe('earlier');
});

test('an interrupted example leaves nothing', async () => {
  const parent = folder('interrupted');
  const watcher = watch(parent);
  const child = spawn(command, ['example', join(parent, 'study'), '--maps', '20']);
  await once(watcher, 'change');
  child.kill('SIGINT');
  watcher.close();
  await once(child, 'exit');
  // On a fast disk it may have finished first.
  const whole = existsSync(join(parent, 'study/playthroughs.csv'));
  const left = readdirSync(parent, { recursive: true, encoding: 'utf8' });
  expect(whole ? left.filter((name) => name.endsWith('.part')) : left).toEqual([]);
});

test("Arrow's kinds of Parquet are read, or refused for their real cause", () => {
  const heat = join(scratch, 'heat.csv');
  const run = (name: string) =>
    tryPlayheat(
      'evaluate',
      level,
      '--paths',
      '10',
      '--telemetry',
      join(root, `tests/cli/parquet/${name}.parquet`),
      '--out',
      heat,
    );
  expect(run('plain').status).toBe(0);
  const plain = readFileSync(heat, 'utf8');
  for (const name of ['half_floats', 'milliseconds', 'nanoseconds', 'split_unused']) {
    expect(run(name).status, name).toBe(0);
    expect(readFileSync(heat, 'utf8') === plain, name).toBe(true);
  }
  expect(run('split_unused').stderr).toMatch(/"ping".*byte-stream-split/);
  expect(run('brotli').stderr).toContain('compressed with Brotli');
  expect(run('split').stderr).toContain('byte-stream-split');
});

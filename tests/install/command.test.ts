import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prefix, runTool } from '../../tools/setup/toolchain.mjs';
import { command, playheat, root, scratchFolder } from '../support/cli.ts';

const scratch = scratchFolder();
const level = join(root, 'web/public/samples/arena.glb');

/** The list of libraries that was installed in `folder`, after checking that each one's licence is there too. */
function creditsIn(folder: string) {
  const list = readFileSync(join(folder, 'licences/README.md'), 'utf8');
  for (const [, file] of list.matchAll(/\]\((.+?)\)/g))
    expect(readFileSync(join(folder, 'licences', file), 'utf8')).toMatch(/copyright/i);
  return list;
}

/** Moves the installation, then runs it through a link and with an empty environment. */
function expectRelocatable(installed: string) {
  const home = `${installed} moved`;
  renameSync(installed, home);
  const [program, link] = [join(home, 'bin/playheat'), `${installed}-link`];
  symlinkSync(program, link);
  const outs = (name: string) => ['--out', `${name}.csv`, '--out', `${name}.png`, '--out', `${name}.html`];
  execFileSync(link, ['evaluate', level, ...outs(installed)], { cwd: scratch, env: {}, stdio: 'pipe' });
  playheat('evaluate', level, ...outs(join(scratch, 'expected')));
  for (const ending of ['.csv', '.png', '.html'])
    expect(readFileSync(installed + ending).equals(readFileSync(join(scratch, `expected${ending}`)))).toBe(true);
  expect(readdirSync(join(home, 'share/playheat/models'))).toEqual(readdirSync(join(root, 'models')));

  const credits = creditsIn(join(home, 'share/doc/playheat'));
  for (const name of ['CLI11', 'DejaVu Sans', 'Eigen', 'indicators', 'nanoflann', 'nlohmann_json', 'xsimd'])
    expect(credits).toContain(`[${name}]`);

  if (process.platform !== 'linux') return;
  for (const file of readdirSync(join(home, 'lib/playheat'))) expect(credits).toContain(`\`${file.split('.')[0]}\``);
  const libraries = execFileSync('ldd', [program], { encoding: 'utf8' });
  expect(libraries).not.toContain(prefix);
  for (const name of ['draco', 'duckdb', 'stdc++', 'z.so']) {
    expect(libraries).toContain(`${home}/bin/../lib/playheat/lib${name}`);
  }
}

test('the built command loads no library from the working folder', () => {
  writeFileSync(join(scratch, 'libduckdb.so'), 'not a library');
  expect(execFileSync(command, ['--help'], { cwd: scratch, encoding: 'utf8' })).toContain('evaluate');
});

test('cmake --install gives a command that works wherever it is moved', () => {
  const folder = join(scratch, 'installed');
  runTool('cmake', ['--install', 'build', '--prefix', folder], { stdio: ['ignore', 'ignore', 2] });
  expectRelocatable(folder);
});

test('so does the CPack archive', () => {
  const [packed, unpacked] = [join(scratch, 'packed'), join(scratch, 'unpacked')];
  runTool('cpack', ['--config', 'build/CPackConfig.cmake', '-B', packed], { stdio: ['ignore', 'ignore', 2] });
  const [archive] = readdirSync(packed).filter((name) => name.endsWith('.tar.gz'));
  mkdirSync(unpacked);
  execFileSync('tar', ['-xf', join(packed, archive), '-C', unpacked, '--strip-components=1']);
  expectRelocatable(unpacked);
});

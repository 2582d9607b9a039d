import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { onPath } from '../../tools/setup/shell.mjs';
import { prefix } from '../../tools/setup/toolchain.mjs';
import { root, scratchFolder } from '../support/cli.ts';
import { browse, hallFiles } from '../support/page.ts';

const scratch = scratchFolder();
const { visit } = browse();
const run = promisify(execFile);
const npm = onPath('npm')!;
/** Without what the `npm test` around us says about this checkout. The user's own settings stay. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD|NODE_ENV|VITEST)/.test(name),
  ),
);

function emptyProject(name: string) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  return folder;
}

async function expectPageToPaint(project: string) {
  const server = spawn(
    join(project, 'node_modules/.bin/playheat-web'),
    ['--port', '0', '--store', join(project, 'links')],
    { cwd: project, stdio: ['ignore', 'pipe', 'inherit'] },
  );
  onTestFinished(() => void server.kill());
  const [greeting] = await once(server.stdout, 'data');
  const [url] = /http:\S+/.exec(String(greeting))!;
  const visitor = await visit(url);
  await visitor.drop(...hallFiles);
  await visitor.sees('hall');
  expect(await visitor.heatShare()).toBeGreaterThan(0.05);
}

async function expectTypedApi(project: string) {
  copyFileSync(join(import.meta.dirname, 'pipeline.ts.txt'), join(project, 'pipeline.ts'));
  const types = ['--types', 'node', '--typeRoots', join(root, 'node_modules/@types')];
  await run(
    join(root, 'node_modules/.bin/tsc'),
    ['--strict', '--module', 'nodenext', '--target', 'es2022', ...types, 'pipeline.ts'],
    { cwd: project },
  );
  const { stdout } = await run(process.execPath, ['pipeline.js'], { cwd: project });
  const { area, layers } = JSON.parse(stdout);
  expect(area).toBeGreaterThan(350);
  expect(area).toBeLessThan(450);
  expect(layers).toContain('enjoyment');
}

test('the tarball installs with no compiler, serves the page and exports the API', async () => {
  const { stdout } = await run(npm, ['pack', '--json', '--pack-destination', scratch], { cwd: root, env });
  const project = emptyProject('from-tarball');
  const onlyNode = join(scratch, 'only-node');
  mkdirSync(onlyNode);
  symlinkSync(process.execPath, join(onlyNode, 'node'));
  await run(npm, ['install', '--offline', '--no-audit', join(scratch, JSON.parse(stdout)[0].filename)], {
    cwd: project,
    env: { ...env, PATH: onlyNode },
  });
  expect(existsSync(join(project, 'node_modules/playheat/shared'))).toBe(false);
  const licences = (name: string) => readFileSync(join(project, 'node_modules/playheat/dist/licences', name), 'utf8');
  expect(licences('embedded.txt')).toContain('Eigen');
  expect(licences('packages.txt')).toContain('three');
  await expectPageToPaint(project);
  await expectTypedApi(project);
});

// npm builds the last commit in a clone of its own. Sharing our toolchain spares it the download and the compiling.
test.runIf(existsSync(join(root, '.git')))('a git URL gives the same', { timeout: 1_800_000 }, async () => {
  const project = emptyProject('from-git');
  await run(npm, ['install', '--no-audit', '--allow-git=all', `git+${pathToFileURL(root)}`], {
    cwd: project,
    env: { ...env, PLAYHEAT_TOOLCHAIN: dirname(prefix) },
  });
  await expectPageToPaint(project);
  await expectTypedApi(project);
});

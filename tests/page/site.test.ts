import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root, scratchFolder } from '../support/cli.ts';
import { browse } from '../support/page.ts';

const { visit } = browse();
const scratch = scratchFolder();

test('the site builds without a warning', () => {
  const vite = join(root, 'node_modules/vite/bin/vite.js');
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [vite, 'build', 'web', '--outDir', scratch, '--logLevel', 'warn'],
    { cwd: root, encoding: 'utf8' },
  );
  expect([status, stdout + stderr]).toEqual([0, '']);
});

test('the help links to the licences of what the site bundles', async () => {
  const visitor = await visit();
  await visitor.sees('arena');
  await visitor.press('Help');
  const text = await visitor.page
    .getByRole('dialog')
    .getByRole('link')
    .evaluateAll((links: HTMLAnchorElement[]) =>
      Promise.all(links.map(async ({ href }) => (await fetch(href)).text())),
    );
  const packages = ['three', 'three-mesh-bvh', '@noble/ciphers', 'preact', 'idb'];
  for (const name of [
    ...packages,
    'Draco',
    'meshoptimizer',
    'fflate',
    'nanoflann',
    'Eigen',
    'xsimd',
    'nlohmann_json',
    'Emscripten',
  ]) {
    expect(text.join('\n')).toMatch(new RegExp(`^#+ ${name}\\s`, 'm'));
  }
});

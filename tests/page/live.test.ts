import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../tools/server/server.mjs';
import { Watch } from '../../tools/server/watch.mjs';
import { scratchFolder } from '../support/cli.ts';
import { objOf, type Box } from '../support/hall.ts';
import { browse, site } from '../support/page.ts';

const { visit } = browse();
const folder = scratchFolder();
const ground: Box = [0, -1, 0, 20, 0, 12];
const [open, walled] = [objOf([ground]), objOf([ground, [10, 0, 0, 11, 4, 12]])];

test('each save repaints and tells of its findings, and a broken one keeps the last good result', async () => {
  const level = join(folder, 'yard.obj');
  writeFileSync(level, open);
  writeFileSync(join(folder, 'yard.markers.csv'), 'kind,x,y,z\nspawn,3,0,3\nobjective,17,0,9\n');
  const server = await startServer({ site, store: join(folder, 'links'), port: 0, watch: new Watch(level) });
  onTestFinished(server.close);
  const visitor = await visit(server.url);
  await visitor.sees('yard');
  await visitor.drag([0.5, 0.5], [0.6, 0.55]);
  const first = await visitor.evaluation();

  writeFileSync(`${level}.tmp`, walled);
  renameSync(`${level}.tmp`, level);
  await visitor.page.getByText(/New finding: .*reach/).waitFor();
  const second = await visitor.evaluation();
  expect(second.stamp).not.toBe(first.stamp);
  const reachOf = ({ view }: typeof first) => view!.eye.x - view!.target.x;
  expect(reachOf(second)).toBeCloseTo(reachOf(first), 2);

  const broken = [
    [`${open}f 1 2`, /line \d+/],
    ['v 0 0 0\nv 0 0 0.2\nv 0.2 0 0\nf 1 2 3\n', /too small/],
    ['v 0 0 0\nv 0 12 0\nv 0 12 20\nv 0 0 20\nf 1 2 3 4\n', /floor/],
  ] as const;
  for (const [contents, why] of broken) {
    writeFileSync(level, contents);
    await visitor.page.getByRole('alert').filter({ hasText: 'last good one' }).filter({ hasText: why }).waitFor();
  }
  expect((await visitor.evaluation()).stamp).toBe(second.stamp);
  writeFileSync(level, open);
  await visitor.page.getByText(/Gone: .*reach/).waitFor();
});

test('a chosen file is watched with no server', async () => {
  const visitor = await visit();
  // No test can work the browser's own dialog, so the file is one in the page's private file system.
  await visitor.page.addInitScript(`
    globalThis.level = navigator.storage.getDirectory().then((root) => root.getFileHandle('yard.obj', { create: true }));
    globalThis.showOpenFilePicker = async () => [await level];`);
  await visitor.page.reload();
  const save = (text: string) =>
    visitor.page.evaluate(`level.then((file) => file.createWritable()).then(async (to) => {
      await to.write(${JSON.stringify(text)});
      await to.close();
    })`);
  await save(open);
  await visitor.press('Open', /^Watch a level/);
  await visitor.sees('yard');
  await save(walled);
  await visitor.page.getByText('Version 2', { exact: true }).first().waitFor();
  await visitor.press('Open', /^Stop watching/);
  expect(await visitor.page.getByText('Live', { exact: true }).count()).toBe(0);
});

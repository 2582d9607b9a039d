import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../tools/server/server.mjs';
import { Watch } from '../../tools/server/watch.mjs';
import type { Evaluation } from '../../wasm/api/index.ts';
import { scratchFolder } from '../support/cli.ts';
import { browse, patiently, site } from '../support/page.ts';
import { inBlender } from './in-blender.ts';

const { visit } = browse();
const folder = scratchFolder();
const kindsOf = ({ markers }: Evaluation) => markers.map(({ kind, team }) => `${kind} ${team}`.trim()).sort();
const areaOf = ({ floor }: Evaluation) => floor.areas.reduce((sum, area) => sum + area);

test("a save reaches the page, and the page's heat and edits come back to the scene", async () => {
  await inBlender('live.py', 'build', folder);
  const watched = join(folder, 'playheat');
  const server = await startServer({ site, store: join(folder, 'links'), port: 0, watch: new Watch(watched) });
  onTestFinished(server.close);
  const visitor = await visit(server.url);
  await visitor.sees('yard');
  const sent = await visitor.evaluation();
  expect(kindsOf(sent)).toEqual(['item', 'jump_pad', 'spawn red']);
  expect(sent.markers.find(({ kind }) => kind === 'jump_pad')).toMatchObject({ at: { x: 3, z: -8 }, to: { x: 7 } });
  // The near side of the wall is 11.5 m by 10, and the hidden roof would leave no room to stand.
  expect(areaOf(sent)).toBeCloseTo(115, -1.5);

  const results = join(watched, '.playheat-results/yard.edits.json');
  await expect.poll(() => existsSync(results), patiently).toBe(true);
  expect(JSON.parse(readFileSync(results, 'utf8'))).toEqual({ removed: [], added: [] });

  const box = (kind: string, [x, y, z]: number[], to: number[]) => ({
    kind,
    name: '',
    team: '',
    at: { x, y, z },
    to: { x: to[0], y: to[1], z: to[2] },
  });
  const added = [
    box('opening', [11, 0, -6], [13, 3, -4]),
    box('block', [15, 0, -10], [20, 4, -6]),
    box('exit', [18, 0, -2], [0, 0, 0]),
  ];
  writeFileSync(results, JSON.stringify({ removed: sent.markers.filter(({ kind }) => kind === 'item'), added }));
  await inBlender('live.py', 'bring_back', folder);
  expect(JSON.parse(readFileSync(join(folder, 'heat.json'), 'utf8'))).toEqual([
    [expect.closeTo(11.5, -0.5), expect.closeTo(10, -0.5), 1],
  ]);
  await visitor.page.getByText('Version 2', { exact: true }).first().waitFor();
  const edited = await visitor.evaluation();
  expect(kindsOf(edited)).toEqual(['exit', 'jump_pad', 'spawn red']);
  expect(areaOf(edited) - areaOf(sent)).toBeCloseTo(75 - 20 + 2, -1.3);
});

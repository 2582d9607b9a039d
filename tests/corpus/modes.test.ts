import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readRows } from '../../tools/accuracy/material.mjs';
import { corpus, playheat, scratchFolder } from '../support/cli';

const scratch = scratchFolder();
const data = (path: string) => join(corpus, 'data', path);

function heatOf(level: string) {
  const out = join(scratch, 'heat.csv');
  playheat('evaluate', data(`review_levels/${level}.obj`), '--game', data('review_levels/game.json'), '--out', out);
  return readRows(out).map((row) => Object.fromEntries(Object.entries(row).map(([name, cell]) => [name, +cell])));
}

const total = (rows: Record<string, number>[], layer: string) =>
  rows.reduce((sum, row) => sum + row.area * row[layer], 0);

test('each of three lanes gets at least 15% of the attackers', () => {
  const heat = heatOf('three_lanes');
  const lanes = readRows(data('review_levels/three_lanes.lanes.csv')).map(({ x, z }) =>
    total(
      heat.filter((row) => Math.hypot(row.x - +x, row.z - +z) <= 4),
      'traffic_attackers',
    ),
  );
  expect(Math.min(...lanes) / lanes.reduce((a, b) => a + b)).toBeGreaterThanOrEqual(0.15);
});

test('opposite halves of a level that is its own mirror image agree', () => {
  const heat = heatOf('objective_in_pit').map((row) => ({ ...row, one: 1 }) as typeof row);
  for (const [axis, middle] of Object.entries({ x: 30, z: 10 })) {
    const [low, high] = [-1, 1].map((side) => {
      const half = heat.filter((row) => side * (row[axis] - middle) > 0);
      return total(half, 'enjoyment') / total(half, 'one');
    });
    expect(Math.abs(low - high)).toBeLessThan(0.03);
  }
});

test.each([
  ['blender_exports/bomb.fbx', 'attack', 'objective spawn'],
  ['blender_exports/bomb_t_ct.glb', 'attack', 'objective spawn'],
  ['blender_exports/campaign.glb', 'campaign', 'enemy exit key lock spawn'],
  ['blender_exports/campaign_objective_exit.glb', 'campaign', 'enemy exit key lock spawn'],
  ['blender_exports/campaign_zombies.glb', 'campaign', 'enemy key lock objective spawn'],
])('%s is made for %s', (level, mode, kinds) => {
  const found: { mode: string; markers: { kind: string }[] } = JSON.parse(
    playheat('check', data(level), '--json').stdout,
  );
  expect(found.mode).toBe(mode);
  expect([...new Set(found.markers.map(({ kind }) => kind))].sort().join(' ')).toBe(kinds);
});

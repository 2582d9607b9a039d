import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { readRows } from '../../tools/accuracy/material.mjs';
import { loadPlayheat, type Marker } from '../../wasm/api/index.ts';
import { corpus, playheat, scratchFolder } from '../support/cli.ts';
import { floorIn } from '../support/heat-floor.ts';
import { browse } from '../support/page.ts';

const { visit } = browse();
const scratch = scratchFolder();
const data = join(corpus, 'data');
const inch = 0.0254;

/** Each level, with the mesh export of the same map if there is one. */
const levels: [level: string, mesh?: string][] = [
  ['native_maps/dm4.map', 'quakeworld/levels/dm4.obj'],
  ['native_maps/dm4.bsp', 'quakeworld/levels/dm4.obj'],
  ['native_maps/e1m2.map', 'quakeworld/levels/e1m2.obj'],
  ['native_maps/e1m2.bsp', 'quakeworld/levels/e1m2.obj'],
  ['native_maps/aggressor.bsp', 'openarena/levels/aggressor.glb'],
  ['native_maps/oacmpctf3.map', 'openarena/levels/oacmpctf3.glb'],
  ['quake3/levels/cpm24.pk3'],
  ['quake3/levels/cpm25.pk3'],
  ['quake3/levels/cpm3a.pk3'],
];

describe.each(levels.map(([level, mesh]) => ({ level, mesh })))('$level, with no flags', ({ level, mesh }) => {
  const { name, base } = parse(level);
  const [heat, stored] = ['csv', 'playheat'].map((extension) => join(scratch, `${base}.${extension}`));
  beforeAll(() => void playheat('evaluate', join(data, level), '--out', heat, '--out', stored), 120_000);

  test('has floor where players stood', () => {
    const reference = join(data, level.split('/')[0], `reference/${name}.csv`);
    const columns = [heat, 'traffic', reference, 'traffic', join(data, 'native_maps/units.json')];
    const score = JSON.parse(execFileSync('python3', [join(corpus, 'score.py'), ...columns], { encoding: 'utf8' }));
    expect(score.coverage).toBeGreaterThanOrEqual(0.95);
  });
  if (!mesh) return;

  test('has the floor area of its mesh export', () => {
    const exported = join(scratch, 'mesh.csv');
    playheat('evaluate', join(data, mesh), '--game', join(data, mesh, '../../study.json'), '--out', exported);
    expect(Math.abs(floorIn(heat).area / floorIn(exported).area - 1)).toBeLessThan(0.15);
  });

  test("has its export's markers", async () => {
    const markers: Marker[] = (await loadPlayheat()).decodeEvaluation(readFileSync(stored)).markers;
    // OpenArena's are in metres, with y up.
    const isAt = (place: Marker['at'], [x, y, z]: number[]) => {
      const wanted = mesh.endsWith('.glb') ? [x / inch, -z / inch, y / inch] : [x, y, z];
      return Math.hypot(place.x - wanted[0], place.y - wanted[1], place.z - wanted[2]) < 40;
    };
    const rows = readRows(join(data, mesh.replace(/\w+$/, 'markers.csv'))).filter((row) => row.kind !== 'hazard');
    for (const row of rows) {
      const matches = (marker: Marker) =>
        marker.kind === row.kind &&
        marker.name.startsWith(row.name) &&
        isAt(marker.at, [+row.x, +row.y, +row.z]) &&
        (row.to_x === '' || isAt(marker.to, [+row.to_x, +row.to_y, +row.to_z]));
      expect(markers.some(matches), Object.values(row).join()).toBe(true);
    }
    // The export of the CTF map has only what its domination mode uses.
    const count = (kind: string) => markers.filter((marker) => marker.kind === kind && !marker.team).length;
    for (const kind of ['spawn', 'objective', 'teleporter', 'jump_pad', ...(name.includes('ctf') ? [] : ['item'])]) {
      expect(count(kind), kind).toBe(rows.filter((row) => row.kind === kind).length);
    }
  });
});

test('the page paints them as the command does, with their heat in plain view', async () => {
  const visitor = await visit();
  for (const level of ['native_maps/dm4.map', 'native_maps/e1m2.bsp', 'quake3/levels/cpm25.pk3']) {
    const heat = join(scratch, 'page.csv');
    playheat('evaluate', join(data, level), '--out', heat);
    await visitor.drop(join(data, level));
    await visitor.sees(parse(level).name);
    expect(await visitor.heatShare(), level).toBeGreaterThan(0.04);
    expect((await visitor.evaluation()).floor.areas, level).toHaveLength(floorIn(heat).points.length);
  }
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Color, Raycaster, Vector3, type Mesh } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { beforeAll, describe, expect, test } from 'vitest';
import { playheat, scratchFolder, tryPlayheat } from '../support/cli.ts';
import { openLink, wholeLink } from '../support/links.ts';
import { decodePng } from '../support/png.ts';

const scratch = scratchFolder();
const file = (name: string) => join(scratch, name);
const base = 'https://studio.example/playheat/';

type Box = [x0: number, y0: number, z0: number, x1: number, y1: number, z1: number];

/** A walled yard of 30 by 20 m, with a screen across part of it. Z is up. */
const yard: Box[] = [
  [0, 0, -1, 30, 20, 0],
  [-1, 0, 0, 0, 20, 4],
  [30, 0, 0, 31, 20, 4],
  [0, -1, 0, 30, 0, 4],
  [0, 20, 0, 30, 21, 4],
  [9, 0, 0, 10, 12, 4],
];

/** In centimetres, and 50 km from the origin. */
const inFile = (x: number, y: number, z: number) => [100 * x + 5e6, 100 * y, 100 * z];
const units = ['--up', 'z', '--metres-per-unit', '0.01'];

function writeLevel(name: string, boxes: Box[]) {
  const faces = ['8 7 5 6', '4 3 1 2', '8 7 3 4', '6 5 1 2', '8 6 2 4', '7 5 1 3'];
  const lines = boxes.flatMap((box) => [
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((i) => `v ${inFile(box[i & 1 ? 3 : 0], box[i & 2 ? 4 : 1], box[i & 4 ? 5 : 2])}`),
    ...faces.map((face) => `f ${face.replace(/\d/g, '-$&')}`),
  ]);
  writeFileSync(file(`${name}.obj`), lines.join('\n').replaceAll(',', ' '));
  writeFileSync(file(`${name}.markers.csv`), `kind,x,y,z\nspawn,${inFile(2, 2, 0)}\nobjective,${inFile(27, 3, 0)}\n`);
  return file(`${name}.obj`);
}

beforeAll(() => {
  const outs = ['csv', 'glb', 'png', 'playheat'].flatMap((kind) => ['--out', file(`heat.${kind}`)]);
  playheat('evaluate', writeLevel('yard', yard), ...units, ...outs, '--layer', 'traffic');
});

describe('exports', () => {
  test("three.js loads the GLB, which lies just over the CSV's points, lighter where there is more traffic", async () => {
    const { scene } = await new GLTFLoader().parseAsync(new Uint8Array(readFileSync(file('heat.glb'))).buffer, '');
    scene.updateMatrixWorld();
    const colours = (scene.children[0] as Mesh).geometry.getAttribute('color');
    const rows = readFileSync(file('heat.csv'), 'utf8').trim().split('\n').slice(1);
    const seen = rows
      .filter((_, i) => i % 5 === 0)
      .map((row) => {
        const [x, y, z, , , value] = row.split(',').map(Number);
        const [hit] = new Raycaster(new Vector3(x + 0.3, y + 0.1, z + 10), new Vector3(0, 0, -1)).intersectObject(
          scene,
        );
        expect(hit.point.z - z).toBeCloseTo(1.7, 0);
        const { r, g } = new Color().fromBufferAttribute(colours, hit.face!.a);
        return { value, lightness: r + g };
      });
    seen.sort((a, b) => a.value - b.value);
    expect(seen.length).toBeGreaterThan(100);
    expect(seen.at(-1)!.lightness).toBeGreaterThan(seen[0].lightness + 0.1);
  });

  test('the PNG of a long street on a wide plain shows the street', () => {
    const street: Box[] = [
      [-200, -200, -1, 200, 200, 0],
      [-40, 6, 0, 70, 7, 4],
    ];
    playheat('evaluate', writeLevel('street', street), ...units, '--out', file('street.png'));
    const png = readFileSync(file('street.png'));
    // The square plain would make it taller than it is wide.
    expect(png.readUInt32BE(20)).toBeLessThan(0.7 * png.readUInt32BE(16));
  });

  test('the PNG is mostly heat in the middle', () => {
    const { width, height, rgb } = decodePng(readFileSync(file('heat.png')));
    const row = rgb.subarray(Math.floor(height / 3) * 3 * width).subarray(0, 3 * width);
    const bright = row.filter((_, i) => i % 3 === 0 && Math.max(...row.subarray(i, i + 3)) > 80);
    expect(bright.length).toBeGreaterThan(0.6 * width);
  });

  test("a team's layer can be chosen and drawn under a name in Cyrillic", () => {
    const level = writeLevel('двор', yard);
    const spawns = [`spawn,${inFile(2, 2, 0)},Красные`, `spawn,${inFile(27, 3, 0)},Синие`];
    writeFileSync(file('двор.markers.csv'), ['kind,x,y,z,team', ...spawns].join('\n'));
    playheat('evaluate', level, ...units, '--out', file('teams.csv'));
    const ids = readFileSync(file('teams.csv'), 'utf8').split('\n')[0].split(',');
    const headings = ids
      .filter((id) => id.startsWith('traffic_'))
      .map((id) => {
        playheat('evaluate', level, ...units, '--layer', id, '--out', file('team.png'));
        const { width, rgb } = decodePng(readFileSync(file('team.png')));
        return Buffer.from(rgb.subarray(0, 3 * width * 130));
      });
    expect(headings).toHaveLength(2);
    expect(headings[0].equals(headings[1])).toBe(false);
  });

  test('an unknown extension or layer is named', () => {
    const complaint = (...args: string[]) => tryPlayheat('evaluate', file('yard.obj'), ...units, ...args).stderr;
    expect(complaint('--out', file('heat.jpg'))).toContain('.csv, .glb, .png or .playheat');
    expect(complaint('--out', file('no.png'), '--layer', 'fun')).toMatch(/no layer "fun".*enjoyment, traffic/);
  });
});

describe('link', () => {
  test('is the one that the page makes, and opens to the file', async () => {
    const bytes = new Uint8Array(readFileSync(file('heat.playheat')));
    const { stdout, stderr } = playheat('link', file('heat.playheat'), '--base', base);
    expect(stdout).toBe(`${wholeLink(bytes, base)}\n`);
    expect(await openLink(stdout)).toEqual(bytes);
    expect(stderr).toContain('contains the level');
    expect(stderr).not.toContain('only on this computer');
  });

  test('warns of a local address, and refuses a bad one or a cut-off file', () => {
    const link = (name: string, address: string) => tryPlayheat('link', file(name), '--base', address).stderr;
    expect(link('heat.playheat', 'http://localhost:7420/')).toContain('only on this computer');
    expect(link('heat.playheat', 'studio.example')).toContain('beginning with https://');
    writeFileSync(file('cut.playheat'), readFileSync(file('heat.playheat')).subarray(0, 500));
    expect(link('cut.playheat', base)).toMatch(/cut\.playheat: .*cut off/);
  });
});

describe('compare', () => {
  const compare = (level: string) =>
    JSON.parse(playheat('compare', file('heat.playheat'), level, ...units, '--json').stdout);

  test('sees no difference in another order of triangles', () => {
    expect(compare(writeLevel('again', yard.toReversed()))).toMatchObject({ changed: false, regions: [], figures: [] });
  });

  test("puts a level on the old version's grid when an edit has moved its own", () => {
    const outbuildings = Array.from({ length: 12 }, (_, i): Box => [-9.37, 3 * i, 0, -6.11, 3 * i + 2, 1]);
    const level = writeLevel('extended', [...yard, ...outbuildings]);
    playheat('evaluate', level, ...units, '--out', file('extended.playheat'));
    const stored = compare(file('extended.playheat'));
    expect(stored.summary.join()).toContain('grid moved');
    expect(compare(level)).toMatchObject({ threshold: expect.closeTo(stored.threshold / 5), regions: [] });
  });

  test('finds the floor that a new block takes, in the coordinates of the file', () => {
    const level = writeLevel('blocked', [...yard, [16, 6, 0, 24, 14, 4]]);
    const { changed, regions, area_gained } = compare(level);
    const lost = regions.find(({ kind }: { kind: string }) => kind === 'lost');
    expect([changed, area_gained]).toEqual([true, 0]);
    expect(Math.hypot(lost.x - inFile(20, 10, 0)[0], lost.y - 1000)).toBeLessThan(150);
    expect(lost.area).toBeGreaterThan(45);
    const { stdout } = playheat('compare', file('yard.obj'), level, ...units, '--out', file('difference.csv'));
    expect(stdout).toContain('of floor is gone');
    expect(readFileSync(file('difference.csv'), 'utf8').split('\n')[0]).toMatch(/,difference$/);
  });
});

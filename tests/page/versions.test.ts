// No drop overwrites earlier work, and every dropped file is used or named.
import { expect, test } from 'vitest';
import type { Evaluation } from '../../wasm/api/index.ts';
import { distance } from '../../web/src/space/frame.ts';
import { hall, hallMarkers, objOf } from '../support/hall.ts';
import { ply } from '../support/mesh-files.ts';
import { browse, hallFiles, type Dropped, type Visitor } from '../support/page.ts';

const { open } = browse();
const yard = objOf([[0, -1, 0, 17, 0, 13]]);
const contentsOf = ({ mesh, markers, notes }: Evaluation) => [mesh.indices.length / 36, markers.length, notes.length];

async function openWithNote(): Promise<Visitor> {
  const visitor = await open('hall', ...hallFiles);
  await visitor.press('Plan', 'Pin a note');
  await visitor.click(0.45, 0.5);
  await visitor.type('Note', 'Too open');
  return visitor;
}

test('another level under the same name is told apart in one click, and the first stays whole', async () => {
  const visitor = await openWithNote();
  await visitor.drop(['hall.obj', yard], ['hall.markers.csv', 'kind,x,y,z\nspawn,3,0,3\n']);
  expect(await visitor.page.locator('.toast').innerText()).toContain('new version of hall');
  await visitor.press('This is another level');
  await visitor.button('Undo that').waitFor();
  expect(contentsOf(await visitor.evaluation())).toEqual([1, 1, 0]);
  await visitor.press('Open', /^hall.*level,/);
  await visitor.idle();
  expect(contentsOf(await visitor.evaluation())).toEqual([5, 3, 1]);
});

test('each export is kept as a version, once, and starting afresh can be undone', async () => {
  const visitor = await openWithNote();
  const roomier: Dropped = ['hall.obj', objOf(hall.slice(0, -1))];
  await visitor.drop(roomier);
  await visitor.drop(roomier);
  await visitor.page.reload();
  await visitor.sees('hall');
  await visitor.press('Open');
  await visitor.page.getByText('Other versions of this level').waitFor();
  expect(await visitor.button(/^hall/).count()).toBe(1);
  await visitor.press(/^hall/);
  expect(contentsOf(await visitor.evaluation())).toEqual([5, 3, 1]);

  await visitor.press('Level', 'Start afresh');
  await visitor.button('Undo that').waitFor();
  expect(contentsOf(await visitor.evaluation())).toEqual([5, 0, 0]);
  await visitor.press('Undo that');
  await visitor.page.getByRole('region', { name: 'Notes' }).waitFor();
  expect(contentsOf(await visitor.evaluation())).toEqual([5, 3, 1]);
});

test('an export in another format, unit and axis leaves everything in place', async () => {
  const visitor = await openWithNote();
  await visitor.press('Edit markers');
  await visitor.click(0.5, 0.55);
  const before = await visitor.evaluation();
  const rows = (tag: string) =>
    [...objOf(hall).matchAll(RegExp(`^${tag} (.*)`, 'gm'))].map(([, row]) => row.split(' ').map(Number));
  const centimetres = rows('v').map(([x, y, z]) => [100 * x, -100 * z, 100 * y]);
  const faces = rows('f').map((corners) => corners.map((corner) => corner - 1));
  await visitor.drop(['hall.ply', ply(centimetres, faces)], ['game.json', '{"up": "z", "metres_per_unit": 0.01}']);

  const after = await visitor.evaluation();
  expect(after.markers).toHaveLength(4);
  after.markers.forEach(({ at }, i) => {
    const { x, y, z } = before.markers[i].at;
    expect(distance(at, { x: 100 * x, y: -100 * z, z: 100 * y })).toBeLessThan(0.1);
  });
  expect(distance(after.notes[0].at, before.notes[0].at)).toBeLessThan(0.01);
  expect(distance(after.view!.eye, before.view!.eye)).toBeLessThan(0.01);
  await visitor.page.getByRole('navigation').getByRole('button', { name: 'Compare' }).click();
  await visitor.press('Difference');
  await visitor.text('Summary');
  expect(new Set((await visitor.evaluation()).layers.at(-1)!.values)).toEqual(new Set([0]));
});

test('a file that is not used is named, and one that is used can be undone', async () => {
  const visitor = await open('hall', ...hallFiles, ['game.json', '{"player": {"height": 2}}']);
  const before = await visitor.evaluation();
  const saved = await visitor.download('Export', /^Playheat file/);
  const oneSpawn = 'kind,x,y,z,name\nspawn,3,0,3,overtime_spawn\n';
  const twice = (ending: string, contents: string | Buffer) =>
    ['a', 'b'].map((name): Dropped => [`${name}.${ending}`, contents]);
  const cases: [Dropped[], RegExp][] = [
    [[['yard.markers.csv', oneSpawn]], /yard\.markers\.csv are named for another level/],
    [[['legend.json', '{"empty": "."}']], /legend\.json sets none of/],
    [twice('playheat', saved), /a\.playheat or b\.playheat/],
    [twice('markers.csv', hallMarkers), /a\.markers\.csv or b\.markers\.csv/],
    [[hallFiles[0], ['hall.blend', 'BLENDER'], ['old.playheat', saved]], /Not used: old\.playheat, hall\.blend/],
  ];
  for (const [files, cause] of cases) {
    await visitor.drop(...files);
    expect(await visitor.alert()).toMatch(cause);
  }
  expect(await visitor.evaluation()).toEqual(before);

  await visitor.drop(['starts.csv', oneSpawn], ['units.json', '{"up": "y"}']);
  expect(await visitor.evaluation()).toMatchObject({ markers: [{ name: 'overtime_spawn' }], player: { height: 2 } });
  await visitor.press('Undo');
  expect((await visitor.evaluation()).markers).toEqual(before.markers);
});

test('a player that comes from the level before is said to, and can be put back', async () => {
  const visitor = await open('hall', ...hallFiles, ['game.json', '{"player": {"height": 2}}']);
  await visitor.drop(['yard.obj', yard]);
  expect((await visitor.evaluation()).player.height).toBe(2);
  await visitor.press('Use the usual player');
  expect((await visitor.evaluation()).player.height).not.toBe(2);
});

test('Back and Forward move between levels, and not between versions', async () => {
  const visitor = await open('hall', ...hallFiles);
  await visitor.drop(['yard.obj', yard]);
  await visitor.drop(['yard.obj', `# Exported again\n${yard}`]);
  await visitor.page.goBack();
  await visitor.sees('hall');
  await visitor.page.goForward();
  await visitor.sees('yard');
  expect(contentsOf(await visitor.evaluation())).toEqual([1, 0, 0]);
});

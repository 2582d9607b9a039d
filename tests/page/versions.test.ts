// No drop overwrites earlier work, and every dropped file is used or named.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Evaluation } from '../../wasm/api/index.ts';
import { distance } from '../../web/src/space/frame.ts';
import { root } from '../support/cli.ts';
import { cluttered, hall, hallMarkers, objOf } from '../support/hall.ts';
import { ply } from '../support/mesh-files.ts';
import { browse, hallFiles, type Dropped, type Visitor } from '../support/page.ts';

const { open, visit } = browse();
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
  await visitor.openTab('Compare');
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
    [twice('playheat', saved), /a\.playheat: it is an evaluation.* Drop it by itself/],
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

test("one's own model goes to a level seen before, and a preset's player to a new one, and both are said", async () => {
  const visitor = await open('hall', ...hallFiles);
  await visitor.drop(['yard.obj', yard]);
  await visitor.drop(['own.model', readFileSync(join(root, 'tests/frozen/additive.model'))]);
  const { card } = await visitor.evaluation();
  await visitor.drop(hallFiles[0]);
  expect(await visitor.page.locator('.toast').innerText()).toContain('Using your model own.model');
  expect(await visitor.evaluation()).toMatchObject({ name: 'hall', card });
  await visitor.press('Use the bundled model');
  expect((await visitor.evaluation()).card).not.toEqual(card);

  await visitor.openTab('Level');
  await visitor.page.getByLabel('Made in').selectOption('unity');
  await visitor.button("Use the model's player").waitFor();
  await visitor.drop(['court.obj', objOf([[3, -1, 2, 24, 0, 19]])]);
  expect(await visitor.page.locator('.toast').innerText()).toContain('Kept the player of the level before');
});

test('a level that shares most of its vertices with another is told apart in one click', async () => {
  const visitor = await openWithNote();
  await visitor.drop(['annex.obj', objOf(cluttered)]);
  await visitor.press('This is another level');
  await visitor.button('Undo that').waitFor();
  expect(contentsOf(await visitor.evaluation())).toEqual([7, 0, 0]);
  await visitor.press('Open', /^hall/);
  await visitor.sees('hall');
  expect(contentsOf(await visitor.evaluation())).toEqual([5, 3, 1]);
});

test('a painting is scored against the version that was painted, and never against another in silence', async () => {
  const designer = await open('hall', ...hallFiles);
  const first = await designer.evaluation();
  await designer.press('Teach', 'Ask a playtester to paint', /^Send a blank painting/);
  const playtester = await visit(await designer.createLink());
  await designer.press('Close');
  await playtester.sees('hall');
  await playtester.press('Plan');
  await playtester.drag([0.3, 0.55], [0.5, 0.6]);
  const painted = await playtester.download('Save as a file');

  await designer.drop(['hall.obj', objOf(cluttered)]);
  await designer.drop(['ada.playheat', painted]);
  expect(await designer.text('Heat map accuracy')).toContain('hall, version 1, which is the version');
  await designer.drag([0.4, 0.3], [0.5, 0.35]);
  expect((await designer.evaluation()).layers).toEqual((await playtester.evaluation()).layers);
  await designer.press('Back to the prediction');
  expect((await designer.evaluation()).layers).toEqual(first.layers);

  await designer.press('Open');
  expect(await designer.button(/^hall.*painting/).innerText()).toMatch(/ada\.playheat, \d+% good, 0% bad/);
  await designer.press(/^hall, version 2/, 'Open', 'Forget hall, version 1');
  await designer.drop(['ada.playheat', painted]);
  expect(await designer.text('The prediction')).toContain('not kept in this browser');
  expect(await designer.page.getByRole('region', { name: 'Heat map accuracy' }).count()).toBe(0);
  await designer.press('Score against hall, version 2 anyway');
  expect(await designer.text('Heat map accuracy')).toContain('which is not the version');
});

test('logs stay with their version, and notes and links say that they are of another', async () => {
  const visitor = await openWithNote();
  const rows = Array.from({ length: 99 }, (_, i) => [i, 9 + 7 * Math.sin(i / 3), 0, 14 + 4 * Math.cos(i / 5)]);
  await visitor.drop(['playtest.csv', `time,x,y,z\n${rows.join('\n')}`]);
  await visitor.press('Share', 'Short link');
  await visitor.createLink();
  await visitor.press('Close');
  const standing = async () => {
    const { layers } = await visitor.evaluation();
    await visitor.openTab('Findings');
    const notes = await visitor.text('Notes');
    await visitor.press('Share');
    const links = await visitor.text('Your short links');
    await visitor.press('Close');
    return [
      layers.some(({ group }) => group === 'measured'),
      /earlier version/.test(notes),
      /another version/.test(links),
    ];
  };
  await visitor.drop(['hall.obj', objOf(hall.toReversed())]);
  expect(await standing()).toEqual([true, false, false]);
  await visitor.drop(['hall.obj', objOf(cluttered)]);
  expect(await visitor.page.locator('.toast').innerText()).toContain('logs stay with the version that was played');
  expect(await standing()).toEqual([false, true, true]);
  await visitor.press('Open', /^hall, version 2/);
  expect(await standing()).toEqual([true, false, false]);
});

test('any kept version can be compared with, and forgetting versions can be undone', async () => {
  const visitor = await open('hall', ...hallFiles);
  for (const count of [6, 7]) await visitor.drop(['hall.obj', objOf(cluttered.slice(0, count))]);
  await visitor.openTab('Compare');
  const earlierBoxes = async () => (await visitor.file()).earlier!.mesh.indices.length / 36;
  expect([await earlierBoxes(), await visitor.text('Earlier version')]).toEqual([
    6,
    expect.stringContaining('version 2'),
  ]);
  await visitor.press(/^hall, version 1/);
  expect([await earlierBoxes(), await visitor.text('Earlier version')]).toEqual([
    5,
    expect.stringContaining('version 1'),
  ]);

  await visitor.press('Forget all but the one on show');
  await visitor.button(/^hall, version 1/).waitFor({ state: 'detached' });
  await visitor.page.locator('.toast').getByRole('button', { name: 'Undo' }).click();
  await visitor.button(/^hall, version 1/).waitFor();
  await visitor.idle();
  await visitor.page.reload();
  await visitor.sees('hall');
  await visitor.press('Open', /^hall, version 2/);
  expect(contentsOf(await visitor.evaluation())).toEqual([6, 3, 0]);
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

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { loadPlayheat, type Evaluation } from '../../wasm/api/index.ts';
import { distance, pointAt, toFile } from '../../web/src/space/frame.ts';
import { playheat, scratchFolder } from '../support/cli.ts';
import { cluttered, hall, hallMarkers, objOf, type Box } from '../support/hall.ts';
import { browse, hallFiles, patiently } from '../support/page.ts';

const { open, visit } = browse();
const scratch = scratchFolder();
const areaOf = ({ floor }: Evaluation) => floor.areas.reduce((sum, area) => sum + area);

test('markers are placed, moved and deleted, with undo, and repaint the heat', async () => {
  const visitor = await open('hall', ...hallFiles);
  const original = await visitor.evaluation();
  await visitor.press('Plan', 'Edit markers');
  await visitor.page.getByLabel('Kind', { exact: true }).selectOption('objective');
  await visitor.click(0.7, 0.62);
  const placed = await visitor.evaluation();
  expect(placed.markers.map(({ kind }) => kind)).toEqual(['spawn', 'spawn', 'objective', 'objective']);
  expect(placed.layers[1].values).not.toEqual(original.layers[1].values);

  await visitor.page.waitForSelector('.stage[data-drawn=true]');
  await visitor.drag([0.7, 0.62], [0.5, 0.62]);
  const [was, is] = [placed, await visitor.evaluation()].map(({ markers }) => markers[3].at);
  expect(was.x - is.x).toBeGreaterThan(4);
  expect(is.z).toBeCloseTo(was.z, 0);
  expect((await visitor.download('Export', /^Markers/)).toString().match(/^objective/gm)).toHaveLength(2);

  await visitor.press('Delete the marker');
  expect((await visitor.evaluation()).layers[1].values).toEqual(original.layers[1].values);
  await visitor.press('Undo', 'Undo');
  expect((await visitor.evaluation()).markers).toEqual(placed.markers);
});

test('a new export keeps camera, markers, notes and settings, and so does a reload', async () => {
  const visitor = await open('hall', ...hallFiles);
  await visitor.press('Level');
  await visitor.type('Height (m)', '2');
  await visitor.button("Use the model's player").waitFor();
  await visitor.idle();
  await visitor.press('Pin a note');
  await visitor.click(0.45, 0.5);
  await visitor.type('Note', 'Too open');
  await visitor.press('Edit markers');
  await visitor.click(0.5, 0.55);
  await visitor.drag([0.6, 0.2], [0.65, 0.22]);
  const before = await visitor.evaluation();
  expect([before.markers.length, before.player.height]).toEqual([4, 2]);

  await visitor.drop(['hall_v2.obj', objOf([...hall, [31, 0, 0, 50, 9, 3]])]);
  await visitor.sees('hall_v2');
  const after = await visitor.evaluation();
  expect(after).toMatchObject({ markers: before.markers, player: before.player, notes: [{ text: 'Too open' }] });
  for (const placeOf of [({ view }: Evaluation) => view!.eye, ({ notes }: Evaluation) => notes[0].at]) {
    expect(distance(toFile(after.frame, placeOf(after)), toFile(before.frame, placeOf(before)))).toBeLessThan(0.01);
  }

  await visitor.page.reload();
  await visitor.sees('hall_v2');
  expect(await visitor.evaluation()).toEqual(after);
});

test('a level of unclear size is asked about, and its units can be changed afterwards', async () => {
  const visitor = await visit();
  const tiny = visitor.drop(
    ['tiny.obj', objOf(hall, { scale: 0.01 })],
    ['tiny.markers.csv', 'kind,x,y,z\nspawn,0.03,0,0.03'],
  );
  await visitor.page.getByRole('dialog').getByRole('button', { name: 'Unreal' }).waitFor();
  await visitor.type('Metres per unit', '100');
  await tiny;
  await visitor.sees('tiny');
  expect(areaOf(await visitor.evaluation()) / 600).toBeCloseTo(0.9, 0.7);

  await visitor.drop(['game.json', '{"metres_per_unit": 200}']);
  expect(areaOf(await visitor.evaluation()) / 2400).toBeCloseTo(0.9, 0.7);
  await visitor.press('Level');
  await visitor.type('Height (m)', '-1');
  expect(await visitor.alert()).toMatch(/height is -1, but must be/);
});

test('the question about size offers its own guess, and gives way to the next level', async () => {
  const visitor = await visit();
  const vast = visitor.drop(['vast.obj', objOf(hall, { scale: 10 })]);
  expect(Number(await visitor.page.getByLabel('Metres per unit').inputValue())).toBeGreaterThan(0);
  await Promise.all([vast, visitor.drop(...hallFiles)]);
  await visitor.sees('hall');
  expect(await visitor.page.getByRole('dialog').count()).toBe(0);
});

test('the question about size leaves the up axis to the level', async () => {
  const visitor = await visit();
  const zUp = hall.map(([x0, y0, z0, x1, y1, z1]): Box => [x0, z0, y0, x1, z1, y1]);
  const dropping = visitor.drop(
    ['vast.obj', objOf(zUp, { scale: 10 })],
    ['vast.markers.csv', 'kind,x,y,z\nspawn,30,30,0'],
  );
  await visitor.type('Metres per unit', '0.1');
  await dropping;
  await visitor.sees('vast');
  expect((await visitor.evaluation()).frame).toMatchObject({ up: 'z', metres_per_unit: 0.1 });
});

test('two versions are compared, and an unchanged export shows no difference', async () => {
  const visitor = await open('hall', ...hallFiles);
  await visitor.drop(['hall.obj', `# Exported again\n${objOf(hall)}`]);
  await visitor.openTab('Compare');
  await visitor.press('Difference');
  await visitor.text('Summary');
  const differenceOf = async () => (await visitor.evaluation()).layers.at(-1)!.values;
  expect(new Set(await differenceOf())).toEqual(new Set([0]));

  await visitor.drop(['hall.obj', objOf(cluttered)]);
  await expect
    .poll(() => visitor.page.getByRole('complementary').innerText(), patiently)
    .toMatch(/^(better|worse) over/im);
  expect((await differenceOf()).some((change) => Math.abs(change) > 0)).toBe(true);

  await visitor.press('Side by side');
  const lit = (await visitor.viewColours()).slice(2500, 6000).map(([red, green, blue]) => red + green + blue > 380);
  for (const half of [0, 1])
    expect(lit.filter((is, i) => is && Math.floor((i % 100) / 50) === half).length).toBeGreaterThan(150);
});

test("an edit that moves the floor's grid is compared as the command compares it", async () => {
  // Panels outside the hall, which outvote its walls.
  const panels = Array.from({ length: 20 }, (_, i): Box => [40.17, i, 0.23, 40.4, i + 0.5, 8.23]);
  const [older, newer] = [hall, [...cluttered, ...panels]].map((boxes, version) => {
    writeFileSync(join(scratch, `v${version}.markers.csv`), hallMarkers);
    writeFileSync(join(scratch, `v${version}.obj`), objOf(boxes));
    return join(scratch, `v${version}.obj`);
  });
  const command = JSON.parse(playheat('compare', older, newer, '--json').stdout);
  const visitor = await open('v0', older, join(scratch, 'v0.markers.csv'));
  const before = await visitor.evaluation();
  await visitor.press('Compare');
  await visitor.drop(['v0.obj', objOf([...cluttered, ...panels])]);
  const after = await visitor.evaluation();
  expect((await loadPlayheat()).compare(before, after).summary.join()).toContain('grid moved');

  await visitor.press('Difference');
  expect((await visitor.text('Summary')).split(/\n+/).slice(1)).toEqual(command.summary);
  const { layers, floor } = await visitor.evaluation();
  const fell = floor.areas.reduce((sum, area, point) => sum + (layers.at(-1)!.values[point] < 0 ? area : 0), 0);
  expect(fell / command.area_fell).toBeCloseTo(1, 0.7);
});

test('telemetry adds measured layers, once its mirrored axis has been put right', async () => {
  const visitor = await open('hall', ...hallFiles);
  const rows = Array.from({ length: 600 }, (_, i) => [
    i,
    -(9 + 7 * Math.sin(i / 3)),
    0,
    14 + 4 * Math.cos(i / 5),
    +(i % 9 === 0),
  ]);
  const log = gzipSync(`time,x,y,z,kills\n${rows.join('\n')}`);
  await visitor.drop(['playtest.csv.gz', log.subarray(0, 500)]);
  expect(await visitor.alert()).toMatch(/playtest.csv: it is cut off/i);
  await visitor.drop(['playtest.csv.gz', log]);
  expect(await visitor.alert()).toMatch(/does not lie on the floor/);
  expect((await visitor.evaluation()).layers.filter(({ group }) => group === 'measured')).toEqual([]);

  await visitor
    .button(/^Use -x/)
    .first()
    .click();
  await visitor.press('Show where players were');
  const { layers, floor, frame, view } = await visitor.evaluation();
  const measured = layers.filter(({ group }) => group === 'measured');
  expect(measured.some(({ id }) => id.includes('kills'))).toBe(true);
  const busiest = measured[0].values.indexOf(Math.max(...measured[0].values.filter(Number.isFinite)));
  expect(toFile(frame, pointAt(floor.points, busiest)).x).toBeLessThan(18);
  expect(view!.layer).toBe('time_spent');
});

test('the four exports hold what is on show, and the page opens its own file', async () => {
  const visitor = await open(
    'hall',
    ['hall.obj', objOf(hall, { scale: 100 })],
    ['study.json', '{"metres_per_unit": 0.01}'],
    ['hall.markers.csv', hallMarkers.replace(/\d+/g, '$&00')],
  );
  const evaluation = await visitor.evaluation();
  const [header, ...rows] = (await visitor.download('Export', /^Table/)).toString().trim().split('\n');
  expect(header).toMatch(/^x,y,z,area,enjoyment,traffic/);
  expect(rows).toHaveLength(evaluation.floor.areas.length);

  const glb = await visitor.download('Export', /^Coloured mesh/);
  const { meshes, accessors } = JSON.parse(glb.toString('utf8', 20, 20 + glb.readUInt32LE(12)));
  const { POSITION, COLOR_0 } = meshes[0].primitives[0].attributes;
  expect(accessors[COLOR_0].count).toBe(accessors[POSITION].count);
  expect((accessors[POSITION].max[0] - accessors[POSITION].min[0]) / 3000).toBeCloseTo(1, 1);

  const picture = await visitor.colours(await visitor.download('Export', /^Picture/));
  const [cold, warm] = [3, 58].map((column) => picture[88 * 100 + column]);
  expect([cold[2] > cold[0] + 50, warm[0] > warm[2] + 50]).toEqual([true, true]);
  expect(picture.slice(0, 8000).filter(([red, green, blue]) => red + green + blue > 450).length).toBeGreaterThan(500);

  const receiver = await open('hall', ['hall.playheat', await visitor.download('Export', /^Playheat file/)]);
  expect(await receiver.evaluation()).toEqual(evaluation);
});

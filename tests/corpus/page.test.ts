import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import type { Evaluation } from '../../wasm/api/index.ts';
import { distance, toLevel } from '../../web/src/space/frame.ts';
import { corpus } from '../support/cli.ts';
import { browse, patiently } from '../support/page.ts';

const { visit, open } = browse();
const data = join(corpus, 'data');

const filesOf = (study: string, file: string) =>
  [`levels/${file}`, `levels/${file.replace(/\w+$/, 'markers.csv')}`, 'study.json'].map((path) =>
    join(data, study, path),
  );

test('real maps are painted, with their heat in plain view', async () => {
  const maps = readdirSync(join(data, 'openarena/levels')).filter((file) => file.endsWith('.glb'));
  expect(maps).toHaveLength(9);
  const levels = [
    ...maps.map((file) => filesOf('openarena', file)),
    filesOf('quakeworld', 'dm3.obj'),
    [join(data, 'meshes/levels/recast_dungeon.obj')],
  ];
  const visitor = await visit();
  for (const files of levels) {
    const name = /(\w+)\.\w+$/.exec(files[0])![1];
    await visitor.drop(...files);
    await visitor.sees(name);
    expect(await visitor.heatShare(), name).toBeGreaterThan(0.04);
  }
});

test('a real map travels whole in a link', async () => {
  const sender = await open('aggressor', ...filesOf('openarena', 'aggressor.glb'));
  await sender.page.getByRole('region', { name: 'Best regions' }).getByRole('button').first().click();
  const { layers, view } = await sender.evaluation();
  await sender.press('Share', 'Create the link');
  const receiver = await visit(await sender.page.getByLabel('Link', { exact: true }).inputValue());
  await receiver.sees('aggressor');
  expect(await receiver.evaluation()).toMatchObject({ layers, view });
});

test('a real map is inspected, given a marker, exported again, compared and measured', async () => {
  const files = filesOf('openarena', 'aggressor.glb');
  const visitor = await open('aggressor', ...files);
  const original = await visitor.evaluation();
  await visitor.press('Plan');
  await visitor.page.getByRole('region', { name: 'Best regions' }).getByRole('button').first().click();
  await visitor.page.waitForSelector('.stage[data-drawn=true]');
  await visitor.click(0.5, 0.5);
  expect(await visitor.text('Place')).toMatch(/ ± /);

  await visitor.press('Edit markers');
  await visitor.page.getByLabel('Kind', { exact: true }).selectOption('objective');
  await visitor.click(0.5, 0.5);
  const marked = await visitor.evaluation();
  expect(marked.markers).toHaveLength(original.markers.length + 1);
  expect(marked.layers[0].values).not.toEqual(original.layers[0].values);
  await visitor.press('Undo');
  expect((await visitor.evaluation()).layers).toEqual(original.layers);

  const rows = (await visitor.download('Export', /^Table/)).toString().trim().split('\n');
  expect(rows).toHaveLength(original.floor.areas.length + 1);
  expect((await visitor.download('Export', /^Coloured mesh/)).toString('latin1', 0, 4)).toBe('glTF');
  expect((await visitor.download('Export', /^Picture/)).toString('latin1', 1, 4)).toBe('PNG');

  await visitor.drop(files[0]);
  await visitor.openTab('Compare');
  await visitor.press('Difference');
  await visitor.text('Summary');
  expect(new Set((await visitor.evaluation()).layers.at(-1)!.values)).toEqual(new Set([0]));

  await visitor.drop(['playtest.csv', gunzipSync(readFileSync(join(data, 'openarena/telemetry/aggressor.csv.gz')))]);
  await expect
    .poll(async () => (await visitor.evaluation()).layers.map(({ id }) => id), patiently)
    .toContain('kills_per_minute');
});

test('a real map is sent by short link, and painted by a playtester', async () => {
  const designer = await open('aggressor', ...filesOf('openarena', 'aggressor.glb'));
  const follow = async () => {
    await designer.press('Create the link');
    const receiver = await visit(await designer.page.getByLabel('Link', { exact: true }).inputValue());
    await designer.press('Close');
    await receiver.sees('aggressor');
    return receiver;
  };
  const sent = await designer.evaluation();
  await designer.press('Share', 'Short link');
  expect(await (await follow()).evaluation()).toEqual(sent);

  await designer.press('Teach', 'Ask a playtester to paint', /^Send a blank painting/);
  const playtester = await follow();
  await playtester.press('Plan');
  await playtester.drag([0.45, 0.5], [0.55, 0.5]);
  await playtester.idle();
  await designer.drop(['aggressor.painting.playheat', await playtester.download('Save as a file')]);
  expect(await designer.text('Heat map accuracy')).toMatch(/\d+%[^]*\d+%/);
});

test("Blender's FBX after its GLB keeps a marker and a note in place, and shows no change", async () => {
  const visitor = await open('bomb', join(data, 'blender_exports/bomb.glb'));
  await visitor.press('Plan', 'Pin a note');
  await visitor.click(0.5, 0.5);
  await visitor.type('Note', 'Too open');
  await visitor.press('Edit markers');
  await visitor.click(0.5, 0.55);
  const before = await visitor.evaluation();
  await visitor.drop(join(data, 'blender_exports/bomb.fbx'));
  await visitor.openTab('Compare');
  const { evaluation: after, comparison } = await visitor.file();
  for (const placeOf of [
    ({ frame, markers }: Evaluation) => toLevel(frame, markers.at(-1)!.at),
    ({ notes }: Evaluation) => notes[0].at,
  ])
    expect(distance(placeOf(after), placeOf(before))).toBeLessThan(0.02);
  expect(comparison).toMatchObject({ changed: false });
});

test.each([
  ['counter_strike/levels/de_dust2.obj', 'z'],
  ['meshes/variants/dungeon_ascii_declares_cm.fbx', 'y'],
])('accepting the question about the size of %s opens it upright', async (file, up) => {
  const visitor = await visit();
  await visitor.page.setInputFiles('input[type=file]', join(data, file));
  await visitor.press('Use these');
  await visitor.sees(/(\w+)\.\w+$/.exec(file)![1]);
  expect((await visitor.evaluation()).frame.up).toBe(up);
});

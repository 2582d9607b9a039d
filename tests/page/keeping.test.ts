// Work that must be neither lost nor misstated, done with real keys and clicks.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { distance, toFile } from '../../web/src/space/frame.ts';
import { root } from '../support/cli.ts';
import { largestGap } from '../support/gaps.ts';
import { hall, objOf, type Box } from '../support/hall.ts';
import { browse, hallFiles, patiently, Visitor } from '../support/page.ts';

const { arrive, open, visit, address } = browse();
const roomier: Box[] = hall.slice(0, -1);

test('a second tab follows the first, and turning its camera undoes nothing', async () => {
  const first = await open('hall', ...hallFiles);
  const second = new Visitor(await first.page.context().newPage());
  await second.page.goto(address());
  await second.sees('hall');

  await first.page.bringToFront();
  await first.press('Plan', 'Edit markers');
  await first.click(0.5, 0.55);
  await first.press('Pin a note');
  await first.click(0.45, 0.5);
  await first.type('Note', 'Too open');
  await first.drop(['hall.obj', objOf(roomier)]);
  const { markers, notes, mesh } = await first.evaluation();
  expect([markers.length, notes.length, mesh.indices.length]).toEqual([4, 1, 36 * roomier.length]);

  await second.page.bringToFront();
  await second.drag([0.6, 0.2], [0.7, 0.25]);
  expect(await second.evaluation()).toMatchObject({ markers, notes, mesh });
  await first.page.bringToFront();
  await first.page.reload();
  await first.sees('hall');
  expect(await first.evaluation()).toMatchObject({ markers, notes, mesh });
});

test('values typed one after another all stay, and a link made at once has them', async () => {
  const visitor = await open('hall', ...hallFiles);
  await visitor.press('Level');
  await visitor.page.getByText('Body and movement').click();
  await visitor.page.getByLabel('Jump (m)').focus();
  await visitor.page.keyboard.press('Control+A');
  for (const value of ['0.8', '6', '12', '40']) {
    await visitor.page.keyboard.type(value);
    await visitor.page.keyboard.press('Tab');
  }
  await visitor.press('Share', 'Create the link');
  const link = await visitor.page.getByLabel('Link', { exact: true }).inputValue();
  const receiver = new Visitor(await visitor.page.context().newPage());
  await receiver.page.goto(link);
  await receiver.sees('hall');
  const typed = { jump_height: expect.closeTo(0.8), speed: 6, gravity: 12, max_slope_degrees: 40 };
  expect((await receiver.evaluation()).player).toMatchObject(typed);
});

test('a marker whose name is still being typed can be dragged or deleted', async () => {
  const visitor = await open('hall', ...hallFiles);
  const startNaming = async (name: string) => {
    await visitor.idle();
    await visitor.page.waitForSelector('.stage[data-drawn=true]');
    await visitor.page.getByLabel('Name', { exact: true }).pressSequentially(name);
  };
  await visitor.press('Plan', 'Edit markers');
  await visitor.click(0.7, 0.62);
  await startNaming('east');
  await visitor.drag([0.7, 0.62], [0.5, 0.62]);
  expect((await visitor.evaluation()).markers.map(({ name }) => name)).toEqual(['', '', '', 'east']);
  await startNaming('ern');
  await visitor.press('Delete the marker');
  expect((await visitor.evaluation()).markers).toHaveLength(3);
});

test('a marker keeps its namesake when it is dragged, or deleted and saved as CSV', async () => {
  const markers = 'kind,x,y,z,name\nspawn,3,0,3,\nobjective,12,0,15,hill\nitem,4,0,16,rocket\nitem,27,0,4,rocket\n';
  const visitor = await open('hall', hallFiles[0], ['hall.markers.csv', markers]);
  const names = async () => (await visitor.evaluation()).markers.map(({ name }) => name).sort();
  await visitor.press('Plan', 'Edit markers');
  await visitor.page.getByLabel('Kind', { exact: true }).selectOption('objective');
  await visitor.click(0.7, 0.62);
  await visitor.type('Name', 'hill');
  await visitor.idle();
  await visitor.page.waitForSelector('.stage[data-drawn=true]');
  await visitor.drag([0.7, 0.62], [0.55, 0.62]);
  expect(await names()).toEqual(['', 'hill', 'hill', 'rocket', 'rocket']);

  await visitor.openTab('Level');
  await visitor.page.getByText('5 markers').click();
  await visitor
    .button(/rocket/)
    .first()
    .click();
  await visitor.press('Delete the marker');
  await visitor.drop(['hall.markers.csv', await visitor.download('Export', /^Markers/)]);
  expect(await names()).toEqual(['', 'hill', 'hill', 'rocket']);
});

test('a full store is reported, loses nothing, and takes the work once there is room', async () => {
  const visitor = await arrive();
  const { page } = visitor;
  const origin = new URL(address()).origin;
  const browser = await page.context().newCDPSession(page);
  const limitTo = (quotaSize?: number) => browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  await limitTo(4_000_000);
  await page.goto(address());
  await visitor.drop(...hallFiles);
  await visitor.sees('hall');

  const comments = randomBytes(5_000_000)
    .toString('base64')
    .replace(/.{1,999}/g, '# $&\n');
  await visitor.drop(['yard.obj', objOf([[0, -1, 0, 17, 0, 13]]) + comments]);
  await visitor.press('Pin a note');
  await visitor.click(0.45, 0.45);
  await visitor.type('Note', 'Too open');
  const warning = page.getByText('storage is full');
  await warning.waitFor();
  await visitor.press('Open', /^hall/);
  await visitor.sees('hall');
  expect((await visitor.evaluation()).markers).toHaveLength(3);
  await visitor.press('Open', /^yard/);
  expect(await visitor.text('Notes')).toContain('Too open');

  const [asked] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(asked.type()).toBe('beforeunload');
  await asked.dismiss();

  await limitTo();
  await visitor.press('Open', 'Forget hall');
  await warning.waitFor({ state: 'detached' });
  await page.reload();
  await visitor.sees('yard');
  expect(await visitor.text('Notes')).toContain('Too open');
});

test('a link is made once, and goes when its address is changed', async () => {
  const visitor = await open('hall', ...hallFiles);
  const link = visitor.page.getByLabel('Link', { exact: true });
  await visitor.press('Share', 'Create the link');
  await link.waitFor();
  await visitor.page.getByLabel('Page that opens it').pressSequentially('x');
  await link.waitFor({ state: 'detached' });

  await visitor.press('Short link');
  await visitor.button('Create the link').dblclick();
  await link.waitFor();
  expect(await visitor.button('Create the link').isDisabled()).toBe(true);
  expect(visitor.requests.filter((url) => url.endsWith('/links'))).toHaveLength(1);
  await visitor.press('Delete the link');
  await link.waitFor({ state: 'detached' });
});

test('forgetting a level can be undone', async () => {
  const visitor = await open('hall', ...hallFiles);
  await visitor.drop(['yard.obj', objOf([[0, -1, 0, 17, 0, 13]])]);
  await visitor.sees('yard');
  await visitor.press('Open', 'Forget hall');
  await visitor.page.locator('.toast').getByRole('button', { name: 'Undo' }).click();
  await visitor.idle();
  await visitor.press('Open', /^hall/);
  await visitor.sees('hall');
  await expect.poll(async () => (await visitor.evaluation()).markers.length, patiently).toBe(3);
});

test('work that 0.1.0 left in the browser opens whole, and a new export builds on it', async () => {
  const visitor = await visit(`${address()}licences/embedded.txt`);
  const dump = gunzipSync(readFileSync(join(root, 'tests/frozen/browser-work.json.gz'))).toString();
  await visitor.page.evaluate(async (dump) => {
    const { summaries, fields } = JSON.parse(dump, (_, value) =>
      value?.class ? Reflect.construct(Reflect.get(globalThis, value.class), value.args) : value,
    );
    const opening = indexedDB.open('playheat', 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore('summaries', { keyPath: 'id' }).put(summaries[0][1]);
      const store = opening.result.createObjectStore('fields');
      for (const [key, value] of fields) store.put(value, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, dump);
  await visitor.page.goto(address());
  await visitor.sees('hall');
  const stored = JSON.parse(dump).fields.find(([[, name]]: string[][]) => name === 'shown')[1].shown;
  const { layers, markers, notes, view, frame } = await visitor.evaluation();
  expect(largestGap(layers[0].values, Float32Array.from(stored.layers[0].values.args[0]))).toBeLessThan(0.001);
  expect([markers.length, notes[0].text, view!.mode]).toEqual([4, 'Too open', 'plan']);

  await visitor.press('Compare');
  await visitor.drop(['hall.obj', objOf(roomier)]);
  const next = await visitor.evaluation();
  expect(next).toMatchObject({ markers, notes: [{ text: 'Too open', inherited: true }] });
  expect(distance(toFile(next.frame, next.notes[0].at), toFile(frame, notes[0].at))).toBeLessThan(0.001);
  expect(await visitor.text('Summary')).toMatch(/floor/);
});

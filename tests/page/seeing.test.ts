import { gzipSync } from 'node:zlib';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPlayheat } from '../../wasm/api/index.ts';
import { nearestPoint } from '../../web/src/space/floor.ts';
import { distance, toLevel } from '../../web/src/space/frame.ts';
import { largestGap } from '../support/gaps.ts';
import { hall, hallMarkers, objOf, type Box } from '../support/hall.ts';
import { browse, hallFiles, patiently, site } from '../support/page.ts';

const { visit, open, address } = browse();

test('the first visit paints a sample and explains itself, from its own origin and within 1.8 MB', async () => {
  const visitor = await visit();
  await visitor.sees('arena');
  expect(await visitor.heatShare()).toBeGreaterThan(0.12);
  expect(await visitor.text('Welcome')).toContain('stays on this computer');
  const { card } = await visitor.evaluation();
  expect(card.rating_meaning).toMatch(/proxy/i);
  expect(await visitor.text('Legend')).toContain(card.rating_meaning);
  await visitor.press('About the model');
  await visitor.unfold('Held-out result');
  expect(await visitor.text('Held-out result')).toContain(card.held_out.summary);

  const fetched = [...new Set(visitor.requests)].filter((url) => !url.startsWith('blob:')).map((url) => new URL(url));
  expect(new Set(fetched.map(({ origin }) => origin))).toEqual(new Set([new URL(address()).origin]));
  expect(fetched.some(({ pathname }) => pathname.endsWith('.wasm'))).toBe(true);
  const sizes = fetched.map(
    ({ pathname }) => gzipSync(readFileSync(join(site, pathname.replace(/\/$/, 'index.html')))).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_800_000);
});

test('a clicked place shows the value, reasons and colour that the evaluation has there', async () => {
  const visitor = await open('hall', ...hallFiles);
  await visitor.press('Plan', 'Show some sampled paths');
  const drawn = (await visitor.viewColours())[58 * 100 + 33];
  await visitor.click(0.335, 0.585);
  const card = await visitor.text('Place');
  const [x, y, z] = /x (\S+)\s+y (\S+)\s+z (\S+)/.exec(card)!.slice(1).map(Number);
  // The plan is in the file's own heading: x to the right, and z down.
  expect([x < 12, y, z > 10]).toEqual([true, 0, true]);

  const { floor, frame, layers, reasons } = await visitor.evaluation();
  const point = nearestPoint(floor, toLevel(frame, { x, y, z }));
  const { values, low, high } = layers[0];
  expect(Number(/^(\S+) .*± /m.exec(card)![1])).toBeCloseTo(values[point], 1);
  expect(card.toLowerCase()).toContain(reasons.phrases[reasons.codes[3 * point] >> 1].toLowerCase());
  const ramp = (await loadPlayheat()).palettes()[0].diverging;
  const along = Math.min(0.999, Math.max(0, (values[point] - low) / (high - low))) * (ramp.length - 1);
  [16, 8, 0].forEach((shift, channel) => {
    const [from, to] = [0, 1].map((next) => (ramp[Math.floor(along) + next] >> shift) & 255);
    expect(Math.abs(drawn[channel] - (from + (to - from) * (along % 1)))).toBeLessThan(25);
  });

  const isRay = ([red, green, blue]: number[]) => green > red + 25 && green > blue + 5;
  await expect.poll(async () => (await visitor.viewColours()).filter(isRay).length, patiently).toBeGreaterThan(40);
});

test.each([false, true])('two shells and a ceiling hide no heat (faces flipped: %s)', async (flipped) => {
  const visitor = await open('hall', ['hall.obj', objOf(hall, { flipped })], ['hall.markers.csv', hallMarkers]);
  expect(await visitor.heatShare()).toBeGreaterThan(0.2);
  await visitor.press('Cut away ceilings and near walls');
  expect(await visitor.heatShare()).toBeLessThan(0.03);
});

test.each([
  ['solid', 0, ''],
  ['floating', 2.3, 'objective,15,2.5,9'],
])('a %s platform that is out of reach is drawn whole under a ceiling', async (_, bottom, marker) => {
  const boxes: Box[] = [
    [0, 0, 0, 40, 7, 30],
    [-1, -1, -1, 41, 8, 31],
    [12, bottom, 7, 28, 2.5, 23],
  ];
  const visitor = await open(
    'hall',
    ['hall.obj', objOf(boxes)],
    ['hall.markers.csv', `kind,x,y,z\nspawn,3,0,3\n${marker}`],
  );
  await visitor.press('Plan', 'Show some sampled paths');
  const acrossTheTop = async () => (await visitor.viewColours()).slice(50 * 100 + 46, 50 * 100 + 54);
  const drawn = await acrossTheTop();
  expect(Math.min(...drawn.map(([red]) => red)), 'no backdrop shows through').toBeGreaterThan(90);
  if (bottom === 0) return;
  await visitor.page.getByRole('slider', { name: 'Slice by height' }).fill('20');
  const changes = (await acrossTheTop()).map((colour, i) =>
    largestGap(Float32Array.from(colour), Float32Array.from(drawn[i])),
  );
  expect(Math.min(...changes), 'once the top is sliced off').toBeGreaterThan(15);
});

test('the legend says what its ends mean and when values pass them, and a scale can fit the level', async () => {
  const visitor = await open('hall', ...hallFiles);
  const { layers } = await visitor.evaluation();
  const legend = await visitor.text('Legend');
  for (const words of [layers[0].low_means!, layers[0].zero_means!, layers[0].high_means!])
    expect(legend.split(words), words).toHaveLength(2);

  const walking = layers.find(({ id }) => id === 'walking_time')!;
  await visitor.page.getByLabel('Layer', { exact: true }).selectOption(walking.id);
  const brightShare = async () =>
    (await visitor.viewColours()).filter(([red, , blue]) => red > blue + 60).length / 10_000;
  expect(await brightShare()).toBeLessThan(0.01);
  expect(await visitor.text('Legend')).not.toContain('up to');
  await visitor.press('Fit the scale to this level');
  expect(await brightShare()).toBeGreaterThan(0.04);

  await visitor.press('Fit the scale to this level');
  await visitor.drop(['game.json', '{"player": {"speed": 0.5}}']);
  const slow = (await visitor.evaluation()).layers.find(({ id }) => id === walking.id)!;
  const stated = Number(/up to ([\d.]+)/.exec(await visitor.text('Legend'))![1]);
  expect(stated / Math.max(...slow.values.filter(Number.isFinite))).toBeCloseTo(1, 1);
});

test('notes at one place are drawn clear of each other', async () => {
  const visitor = await open('hall', ...hallFiles);
  const paper = () =>
    visitor.page.locator('canvas.pins').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((red, i) => i % 4 === 0 && red > 250 && Math.abs(data[i + 2] - 0xa3) < 5).length;
    });
  await visitor.press('Pin a note');
  const areas = [];
  for (let count = 0; count < 3; ++count) {
    await visitor.click(0.45, 0.5);
    await visitor.type('Note', 'Far too open just here');
    await visitor.idle();
    areas.push(await paper());
  }
  expect(areas[2] / areas[0]).toBeGreaterThan(2.7);
});

test.each([
  [1200, 720],
  [900, 600],
  [390, 720],
  [844, 340],
])('at %i by %i, a message covers no card', async (width, height) => {
  const visitor = await visit(address(), { viewport: { width, height } });
  await visitor.drop(...hallFiles);
  await visitor.sees('hall');
  await visitor.drop(['yard.markers.csv', hallMarkers]);
  for (const tool of ['Edit markers', 'Inspect a place']) {
    await visitor.press(tool);
    if (tool === 'Inspect a place') await visitor.click(0.5, 0.4);
    await visitor.page.locator(tool === 'Edit markers' ? '.tool-options' : '.place').waitFor();
    const toast = (await visitor.page.locator('.toast').boundingBox())!;
    for (const card of await visitor.page.locator('.card:not(.toast):visible').all()) {
      const { x, y, width, height } = (await card.boundingBox())!;
      const isClear =
        x >= toast.x + toast.width || x + width <= toast.x || y >= toast.y + toast.height || y + height <= toast.y;
      expect(isClear, `${await card.getAttribute('class')}`).toBe(true);
    }
  }
});

test('layers, palettes, the slice, storeys and the list of regions change the view', async () => {
  const visitor = await open('tower', join(site, 'samples/tower.glb'));
  const { page } = visitor;
  const { regions, layers, figures } = await visitor.evaluation();
  await visitor.unfold('Figures and balance');
  expect(await visitor.text('Figures and balance')).toContain(figures[0].title);

  const whole = await visitor.viewColours();
  await page.getByLabel('Layer', { exact: true }).selectOption('traffic');
  expect(await visitor.text('Legend')).toContain(layers[1].unit);
  await visitor.press(/^Colours: /);
  expect(await visitor.viewColours()).not.toEqual(whole);

  await visitor.press('Plan');
  const heightInMiddle = async () => {
    const heights = [];
    for (const across of [0.4, 0.5, 0.6]) {
      await visitor.click(across, 0.53);
      heights.push(Number(/y (\S+)/.exec(await visitor.text('Place'))![1]));
    }
    return Math.max(...heights);
  };
  const top = await heightInMiddle();
  await page.getByRole('slider', { name: 'Slice by height' }).fill('8');
  expect(await heightInMiddle()).toBeLessThan(top - 2);

  const heights = [];
  for (const storey of ['1', '2', 'All']) {
    await visitor.press(storey);
    heights.push(await heightInMiddle());
  }
  expect(heights).toEqual([expect.closeTo(0, -0.5), expect.closeTo(4.5, -0.5), top]);

  await page.getByRole('region', { name: 'Best regions' }).getByRole('button').first().click();
  const { view } = await visitor.evaluation();
  expect(view).toMatchObject({ layer: 'traffic', palette: 'thesis', mode: 'plan' });
  expect(distance(view!.target, regions.find(({ kind }) => kind === 'best')!.centre)).toBeLessThan(0.1);
});

test('the keyboard alone turns, inspects and walks, and walls stop a walker', async () => {
  const visitor = await open('hall', ...hallFiles);
  const { keyboard } = visitor.page;
  const pressOnLevel = async (...keys: string[]) => {
    await visitor.page.getByRole('application').focus();
    for (const key of keys) await keyboard.press(key);
    return visitor.evaluation();
  };
  const start = (await pressOnLevel()).view!;
  const turned = (await pressOnLevel('ArrowLeft', '+', 'l', 'Enter')).view!;
  expect(turned.layer).toBe('traffic');
  expect(distance(turned.eye, turned.target)).toBeCloseTo(0.8 * distance(start.eye, start.target), 1);
  expect(await visitor.text('Place')).toContain(' ± ');

  const { view: standing, player, floor } = await pressOnLevel('3');
  expect(standing!.target.y - floor.points[1]).toBeCloseTo(player.eye_height, 1);
  // Far enough to leave the hall, were there no walls.
  const { view: walked } = await pressOnLevel(...Array<string>(120).fill('w'));
  expect(distance(walked!.target, standing!.target)).toBeGreaterThan(3);
  const nearest = nearestPoint(floor, walked!.target);
  expect(
    Math.hypot(floor.points[3 * nearest] - walked!.target.x, floor.points[3 * nearest + 2] - walked!.target.z),
  ).toBeLessThan(1);
});

test('a phone shows the level, and a tap inspects it', async () => {
  const visitor = await visit(address(), {
    viewport: { width: 375, height: 700 },
    hasTouch: true,
    deviceScaleFactor: 0.5,
  });
  await visitor.sees('arena');
  await visitor.button('Dismiss the welcome').tap();
  expect(await visitor.heatShare()).toBeGreaterThan(0.06);
  await visitor.page.touchscreen.tap(...(await visitor.spot(0.5, 0.47)));
  expect(await visitor.text('Place')).toContain(' ± ');
  await visitor.button('Side panel').tap();
  for (const name of ['Share', 'Walk', 'Show some sampled paths', 'Findings', 'Teach']) {
    const { x, y, width, height } = (await visitor.button(name).boundingBox())!;
    expect([x >= 0, y >= 0, x + width <= 370, y + height <= 700], name).toEqual([true, true, true, true]);
  }
});

test('a finding leaves the list where it is, and the whole level comes back from its slice', async () => {
  const visitor = await visit();
  await visitor.press('Open', 'Tower');
  await visitor.sees('tower');
  const findings = await visitor.page.locator('section > button.region').all();
  const slices = [];
  for (const finding of findings.slice(0, 5)) {
    await finding.scrollIntoViewIfNeeded();
    const before = await finding.boundingBox();
    await finding.click();
    await visitor.text('Place');
    expect(await finding.boundingBox()).toEqual(before);
    slices.push((await visitor.evaluation()).view!.slice_height);
    if (slices.at(-1) !== undefined) break;
  }
  expect(slices.at(-1)).toBeDefined();
  await visitor.press('Show the whole level');
  expect((await visitor.evaluation()).view!.slice_height).toBeUndefined();
});

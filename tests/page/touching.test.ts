import { expect, test } from 'vitest';
import type { Evaluation } from '../../wasm/api/index.ts';
import { distance } from '../../web/src/space/frame.ts';
import { hallMarkers } from '../support/hall.ts';
import { browse, hallFiles, type Visitor } from '../support/page.ts';

const { visit, address } = browse();

/** From one share of the view's width and height to another. */
type Stroke = [from: [number, number], to: [number, number]];

const pinch: Stroke[] = [
  [
    [0.4, 0.5],
    [0.3, 0.5],
  ],
  [
    [0.6, 0.5],
    [0.7, 0.5],
  ],
];

async function onPhone(): Promise<Visitor> {
  const visitor = await visit(address(), {
    viewport: { width: 375, height: 700 },
    hasTouch: true,
    deviceScaleFactor: 0.5,
  });
  await visitor.drop(...hallFiles);
  await visitor.sees('hall');
  return visitor;
}

/** Fingers land and lift one after another, as real ones do, and move together. */
async function swipe(visitor: Visitor, ...strokes: Stroke[]): Promise<Evaluation> {
  await visitor.page.waitForSelector('.stage[data-drawn=true]');
  const screen = await visitor.page.context().newCDPSession(visitor.page);
  const ends = await Promise.all(strokes.map((stroke) => Promise.all(stroke.map((end) => visitor.spot(...end)))));
  const fingers = (share: number) =>
    ends.map(([from, to], id) => ({
      id,
      x: from[0] + share * (to[0] - from[0]),
      y: from[1] + share * (to[1] - from[1]),
    }));
  for (let down = 1; down <= strokes.length; ++down) {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(0).slice(0, down) });
  }
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(share) });
  }
  for (const finger of fingers(1)) {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [finger] });
  }
  return visitor.evaluation();
}

const rangeOf = ({ view }: Evaluation) => distance(view!.eye, view!.target);
const moved = (end: 'eye' | 'target', from: Evaluation, to: Evaluation) => distance(from.view![end], to.view![end]);

test('one finger turns, two pan and a pinch zooms, and none of them inspects', async () => {
  const visitor = await onPhone();
  const start = await visitor.evaluation();
  const turned = await swipe(visitor, [
    [0.4, 0.5],
    [0.7, 0.5],
  ]);
  expect(moved('eye', start, turned)).toBeGreaterThan(10);
  expect(moved('target', start, turned)).toBeLessThan(0.01);

  const panned = await swipe(
    visitor,
    [
      [0.3, 0.5],
      [0.3, 0.6],
    ],
    [
      [0.6, 0.5],
      [0.6, 0.6],
    ],
  );
  expect(moved('target', turned, panned)).toBeGreaterThan(3);
  expect(rangeOf(panned) / rangeOf(turned)).toBeCloseTo(1, 1);

  expect(rangeOf(await swipe(visitor, ...pinch)) / rangeOf(panned)).toBeCloseTo(0.5, 1);
  expect(await visitor.page.getByRole('region', { name: 'Place' }).count()).toBe(0);
  expect(await visitor.page.evaluate(() => visualViewport!.scale)).toBe(1);
});

test('a finger drags a marker, and paints, without moving the camera; a pinch leaves no paint', async () => {
  const visitor = await onPhone();
  await visitor.press('Plan', 'Edit markers');
  await visitor.page.touchscreen.tap(...(await visitor.spot(0.3, 0.52)));
  const placed = await visitor.evaluation();
  const dragged = await swipe(visitor, [
    [0.3, 0.52],
    [0.5, 0.52],
  ]);
  expect(dragged.markers[3].at.x - placed.markers[3].at.x).toBeGreaterThan(4);
  expect(moved('eye', placed, dragged)).toBeLessThan(0.01);

  await visitor.press('Side panel', 'Teach', 'Ask a playtester to paint', /^Paint here/);
  const blank = await visitor.evaluation();
  const painted = await swipe(visitor, [
    [0.3, 0.5],
    [0.6, 0.5],
  ]);
  expect(painted.layers[0].values.filter(Boolean).length).toBeGreaterThan(50);
  expect(moved('eye', blank, painted)).toBeLessThan(0.01);

  await visitor.press('Undo');
  const pinched = await swipe(visitor, ...pinch);
  expect(rangeOf(pinched) / rangeOf(blank)).toBeCloseTo(0.5, 1);
  expect(pinched.layers[0].values.some(Boolean)).toBe(false);
});

test.each([
  [390, 720],
  [844, 340],
])(
  'at %i by %i, nothing covers the middle, and warnings and the whole place card are in sight',
  async (width, height) => {
    const visitor = await visit(address(), { viewport: { width, height }, hasTouch: true, deviceScaleFactor: 0.5 });
    await visitor.drop(hallFiles[0], ['hall.markers.csv', `${hallMarkers}item,500,0,500\n`]);
    await visitor.sees('hall');
    const middle = await visitor.spot(0.5, 0.45);
    const coversMiddle = () =>
      visitor.page.evaluate(([x, y]) => !document.elementFromPoint(x, y)!.closest('.stage'), middle);
    expect(await coversMiddle()).toBe(false);

    await visitor.press(/^Good to know/);
    for (const mode of ['orbit', 'walk']) {
      await visitor.page.locator('button.region').first().click();
      const card = visitor.page.getByRole('region', { name: 'Place' });
      const { x, y, ...size } = (await card.boundingBox())!;
      expect([size.width > 250, x + size.width <= width, y + size.height <= height], mode).toEqual([true, true, true]);
      expect(await card.evaluate((card) => card.scrollHeight - card.clientHeight), mode).toBe(0);
      expect(await coversMiddle(), mode).toBe(false);
      if (mode === 'walk') break;
      await visitor.press('Stand here', 'Side panel');
    }
  },
);

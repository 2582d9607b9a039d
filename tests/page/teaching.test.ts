import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { loadPlayheat } from '../../wasm/api/index.ts';
import { toLevel } from '../../web/src/space/frame.ts';
import { playheat, scratchFolder } from '../support/cli.ts';
import { hall, hallMarkers, objOf } from '../support/hall.ts';
import { browse, hallFiles, patiently, type Dropped, type Visitor } from '../support/page.ts';

const { visit, open } = browse();
const scratch = scratchFolder();

const clock = async ({ page }: Visitor) => Number((await page.getByRole('timer').innerText()).split(':')[1]);

async function walkFor(tester: Visitor, seconds: number) {
  const until = (await clock(tester)) + seconds;
  await tester.page.keyboard.down('w');
  await expect.poll(() => clock(tester), patiently).toBeGreaterThanOrEqual(until);
  await tester.page.keyboard.up('w');
}

test('a tester walks, marks, rates and paints, and the designer gets a study that trains', async () => {
  const designer = await open('hall', ...hallFiles);
  await designer.openTab('Teach');
  await designer.press('Make a playtest link');
  await designer.page.getByText('only this browser can read them').waitFor();
  const link = await designer.createLink();
  await designer.press('Close');

  const tester = await visit(link);
  expect(await tester.text('Playtest')).toContain('What is recorded');
  await tester.press('Start walking');
  await walkFor(tester, 1);
  await tester.page.keyboard.press('1');
  await tester.page.keyboard.press('Enter');
  await tester.page.getByLabel('What did you like here?').fill('=roomy, <b>bright</b>');
  await tester.idle();
  await tester.page.reload();
  await tester.press('Keep walking');
  expect(await clock(tester)).toBeGreaterThan(0);
  await walkFor(tester, 1);
  await tester.page.keyboard.press('2');
  await tester.page.keyboard.press('Escape');
  await tester.press('Finish', '2 stars', 'Send to the designer');
  await tester.page.getByText('Sent. Thank you.').waitFor();
  const firstThoughts = await tester.download('Save as a file');
  await tester.press('4 stars', 'Paint good and bad places', 'Plan');
  await tester.drag([0.45, 0.45], [0.5, 0.6]);
  await tester.press('Done painting', 'Send to the designer');
  await tester.page.getByText('Sent. Thank you.').waitFor();

  await designer.press('Collect from the server');
  await expect.poll(() => designer.text('Answers (1)'), patiently).toContain('1 liked, 1 disliked, 4 stars, painted');
  expect(await designer.text('Testers’ notes')).toContain('=roomy, <b>bright</b>');
  await designer.drop(['again.playheat', firstThoughts], ['cut.playheat', firstThoughts.subarray(0, 40)]);
  expect(await designer.alert()).toMatch(/You had 1 answer already.* cut.playheat: this answer is cut off/);

  await designer.press(/Short link, .*1 answer/, 'Close the playtest');
  await designer.page.getByText('Closed the playtest').waitFor();
  await tester.press('5 stars', 'Send to the designer');
  expect(await tester.alert()).toContain('has been closed');

  await designer.page.reload();
  await designer.sees('hall');
  await designer.openTab('Teach');
  const study = unzipSync(await designer.download('Save the study'));
  const rows = (name: string) => Buffer.from(study[name]).toString().trim().split('\n').slice(1);
  expect(rows('playthroughs.csv')).toEqual([expect.stringMatching(/^walk-1,hall,tester-\w+,4$/)]);
  expect(rows('feelings.csv').join('\n')).toMatch(/^walk-1,[\d.]+,1,"'=roomy, <b>bright<\/b>"\nwalk-1,[\d.]+,-1,$/);
  const places = rows('telemetry/walks.csv').map((row) => row.split(',').slice(2).map(Number));
  expect(Math.min(...[3, 27].map((x) => Math.hypot(places[0][0] - x, places[0][2] - 3)))).toBeLessThan(0.6);
  expect(Math.max(...places.map(([x, , z]) => Math.hypot(x - places[0][0], z - places[0][2])))).toBeGreaterThan(2);
  expect(Object.keys(study).filter((name) => name.startsWith('paintings/hall/tester-'))).toHaveLength(1);

  await designer.press('Train on the answers');
  await expect.poll(() => designer.text('Train'), patiently).toMatch(/No better than chance[^]*more marked moments/);

  const core = await loadPlayheat();
  const answer = core.decodeAnswer(firstThoughts);
  const copies = Array.from({ length: 12 }, (_, i): Dropped => [
    `${i}.playheat`,
    core.encodeAnswer({ ...answer, id: `${i}`, tester: `copy-${i}`, rating: 1 + (i % 5) }),
  ]);
  await designer.drop(...copies);
  await designer.text('Answers (13)');
  for (const [name, bytes] of Object.entries(unzipSync(await designer.download('Save the study')))) {
    mkdirSync(dirname(join(scratch, 'study', name)), { recursive: true });
    writeFileSync(join(scratch, 'study', name), bytes);
  }
  playheat('train', join(scratch, 'study'), '--out', join(scratch, 'taught.model'));
  const { card } = core.describeModel(readFileSync(join(scratch, 'taught.model')));
  expect(card).toMatchObject({ maps: ['hall'], playthroughs: 13, rating_meaning: expect.stringContaining('walk') });
});

test('a phone walks by touch and answers with a link, and paintings are answers too', async () => {
  const designer = await open('hall', ...hallFiles);
  await designer.openTab('Teach');
  await designer.press('Make a playtest link', 'Whole link');
  const phone = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };
  const tester = await visit(await designer.createLink(), phone);
  await tester.button('Start walking').tap();
  await tester.button('Dislike').tap();
  const fingers = await tester.page.context().newCDPSession(tester.page);
  await fingers.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 80, y: 600 }] });
  await fingers.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 80, y: 500 }] });
  const until = (await clock(tester)) + 2;
  await expect.poll(() => clock(tester), patiently).toBeGreaterThanOrEqual(until);
  await fingers.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  for (const name of ['Like', 'Pause or finish', 'Finish', 'Make a link']) await tester.button(name).tap();
  const link = await tester.page.getByLabel('Link', { exact: true }).inputValue();

  const core = await loadPlayheat();
  const [first, second] = core.decodeAnswer(core.readLink(link)!.bytes).marks;
  expect([first.feeling, second.feeling]).toEqual([-1, 1]);
  expect(Math.hypot(first.at.x - second.at.x, first.at.z - second.at.z)).toBeGreaterThan(3);
  await designer.page.goto(link);
  expect(await designer.text('Answers (1)')).toContain('1 liked, 1 disliked');

  const blank = core.blankPainting(await designer.evaluation());
  const painted = (value: number) =>
    core.encodeEvaluation({
      ...blank,
      layers: [{ ...blank.layers[0], values: blank.layers[0].values.fill(value, 0, 50) }],
    });
  await designer.drop(['a.playheat', painted(1)], ['b.playheat', painted(-1)], ['c.playheat', painted(1)]);
  await designer.text('Answers (3)');
  await designer.press(/^Remove the answer of Tester/);
  expect(await designer.text('Answers (2)')).not.toContain('walked');
});

test('a mark under an upper storey is faint until that is sliced off', async () => {
  const visitor = await open(
    'hall',
    ['hall.obj', objOf([...hall, [10, 2, 12, 16, 2.2, 18]])],
    ['hall.markers.csv', `${hallMarkers}spawn,11,2.2,13\n`],
  );
  const { frame, stamp } = await visitor.evaluation();
  const marks = [{ time: 0, at: toLevel(frame, { x: 14, y: 0, z: 16 }), feeling: 1, note: '' }];
  const none = new Float32Array();
  const answer = { id: 'a', sent: 0, tester: 'a', playtest: '', level: 'hall', stamp, marks };
  const bytes = (await loadPlayheat()).encodeAnswer({ ...answer, track: none, good: none, bad: none });
  await visitor.drop(['a.playheat', bytes]);
  await visitor.press('Plan');
  const opacityOfGreen = async () => {
    await visitor.page.waitForSelector('.stage[data-drawn=true]');
    return visitor.page.locator('canvas.pins').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return Math.max(...data.filter((_, i) => i % 4 === 3 && data[i - 2] > data[i - 3] + 60)) / 255;
    });
  };
  expect(await opacityOfGreen()).toBeCloseTo(0.35, 0.5);
  await visitor.page.getByRole('slider', { name: 'Slice by height' }).fill('20');
  expect(await opacityOfGreen()).toBe(1);
});

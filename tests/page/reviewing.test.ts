import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Evaluation } from '../../wasm/api/index.ts';
import { root } from '../support/cli.ts';
import { hall, objOf } from '../support/hall.ts';
import { browse, hallFiles, patiently, type Dropped } from '../support/page.ts';

const { open, visit } = browse();
const sample = (name: string): Dropped => [`${name}.glb`, readFileSync(join(root, `web/public/samples/${name}.glb`))];
const idsOf = ({ review }: Evaluation) => review!.findings.map(({ id }) => id);

test('a finding is cured by a suggestion, which can be undone, and a search can be stopped', async () => {
  const visitor = await open('draft', sample('first-draft'));
  await visitor.press(/no way out/, 'Suggest a fix', /^Add a ladder/);
  expect(idsOf(await visitor.evaluation())).toEqual(['spawn_exposed', 'unfair']);
  await visitor.press('Undo');
  expect(idsOf(await visitor.evaluation())).toContain('trap');

  // With its worker held back, the search can only end by being stopped.
  await visitor.page.route(/worker/, () => {});
  await visitor.press(/before blue/, 'Suggest a fix', 'Stop', 'Done');
  expect(await visitor.page.getByRole('region', { name: 'Suggestions' }).count()).toBe(0);
});

test('a dismissal outlasts a new export, and travels in a link and in rules', async () => {
  const markers: Dropped = ['hall.markers.csv', 'kind,x,y,z,team\nspawn,3,0,17,red\nspawn,27,0,17,blue\n'];
  const visitor = await open('hall', hallFiles[0], markers);
  await visitor.press(/in sight of/, 'Dismiss…');
  await visitor.type('Reason', 'A <b>duel</b>');
  await visitor.idle();
  await visitor.drop(['hall.obj', objOf([...hall, [12, 0, 2, 13, 2, 3]])]);
  await expect
    .poll(async () => (await visitor.evaluation()).review!.findings[0].dismissed, patiently)
    .toBe('A <b>duel</b>');
  const rules = JSON.parse(`${await visitor.download('Export', /^Rules/)}`);
  expect(rules.dismissed).toMatchObject([{ id: 'spawn_exposed', reason: 'A <b>duel</b>' }]);

  await visitor.press('Share');
  const recipient = await visit(await visitor.createLink());
  await recipient.sees('hall');
  await recipient.page.getByText('1 dismissed').click();
  await recipient.press(/A <b>duel<\/b>/, 'Restore');
  const { findings, rules: left } = (await recipient.evaluation()).review!;
  expect([findings[0].dismissed, left.dismissed]).toEqual([undefined, []]);
});

test('an opening is dragged through a wall and resized, and the ruler follows', async () => {
  const visitor = await open('hall', ...hallFiles);
  const walk = async () => {
    await visitor.press('Measure between two places');
    await visitor.click(0.48, 0.36);
    await visitor.click(0.7, 0.36);
    return visitor.text('Ruler');
  };
  await visitor.press('Plan');
  await visitor.page.waitForSelector('.stage[data-drawn=true]');
  const round = await walk();
  expect(round).toMatch(/In sight\s+no/);

  await visitor.press('Add a block or an opening', 'Opening');
  await visitor.drag([0.52, 0.33], [0.66, 0.39]);
  const drawn = (await visitor.evaluation()).markers.at(-1)!;
  expect(drawn.kind).toBe('opening');
  await visitor.page.waitForSelector('.stage[data-drawn=true]');
  await visitor.drag([0.66, 0.39], [0.66, 0.45]);
  const resized = (await visitor.evaluation()).markers.at(-1)!;
  expect(resized.at).toEqual(drawn.at);
  expect(resized.to.z - drawn.to.z).toBeGreaterThan(1);
  await visitor.press('Show the difference');
  expect((await visitor.file()).earlier!.markers).toHaveLength(3);
  expect((await visitor.download('Export', /^Blocks and openings/)).includes('opening_1')).toBe(true);

  const through = await walk();
  expect(through).toMatch(/In sight\s+yes/);
  const [before, after] = [round, through].map((text) => parseFloat(text.replace('Walk', '')));
  expect(after).toBeLessThan(before / 1.5);
  await visitor.press('Undo', 'Undo');
  await expect.poll(() => visitor.text('Ruler'), patiently).toBe(round);
});

test('a campaign has a pacing chart that leads the camera', async () => {
  const visitor = await open('outpost', sample('outpost'));
  const chart = visitor.page.getByRole('slider', { name: 'Place along the route' });
  await chart.click({ position: { x: (await chart.boundingBox())!.width - 1, y: 30 } });
  expect(await visitor.text('Pacing')).toContain('exit');
  const { view, review } = await visitor.evaluation();
  expect(view!.target.x).toBeCloseTo(review!.pacing.at(-1)!.at.x, 1);
});

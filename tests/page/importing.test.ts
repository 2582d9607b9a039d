import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import type { Evaluation } from '../../wasm/api/index.ts';
import { hall, hallMarkers, objOf, type Box } from '../support/hall.ts';
import { browse } from '../support/page.ts';

const { open, visit } = browse();
const areaOf = ({ floor }: Evaluation) => floor.areas.reduce((sum, area) => sum + area);

/** Each box is an object of its own. */
function objectsOf(boxes: Record<string, Box>): string {
  const names = Object.keys(boxes);
  let vertex = 0;
  return objOf(Object.values(boxes)).replace(/^v /gm, (v) =>
    vertex++ % 8 === 0 ? `o ${names[vertex >> 3]}\n${v}` : v,
  );
}

const yard = {
  Floor: [0, -1, 0, 30, 0, 20],
  Barrier: [13, 0, 0, 17, 2.4, 20],
  Glass: [3, 0, 3, 3.1, 2, 6],
} satisfies Record<string, Box>;

test('a click names a node, whose overrule can be undone and lasts across a reload and a new export', async () => {
  const visitor = await open('yard', ['yard.obj', objectsOf(yard)], ['yard.markers.csv', 'kind,x,y,z\nspawn,8,0,10\n']);
  const closed = areaOf(await visitor.evaluation());
  await visitor.press('Plan', 'Check what was imported');
  await visitor.page.getByText('Clip or glass (1)').click();
  expect(await visitor.text('Imported nodes')).toMatch(/Glass\s+it is glass/);

  await visitor.page.waitForSelector('.stage[data-drawn=true]');
  for (const across of [0.5, 0.6, 0.7, 0.8, 0.4, 0.3, 0.9]) {
    await visitor.click(across, 0.5);
    if (await visitor.page.locator('strong', { hasText: 'Barrier' }).isVisible()) break;
  }
  expect(await visitor.text('Selected node')).toMatch(/Barrier\s+Solid, because nothing says otherwise/);
  await visitor.page.getByLabel('Take as').selectOption('ignore');
  await visitor.page.getByText('Ignored, because you said so.').waitFor();
  const opened = areaOf(await visitor.evaluation());
  expect(opened).toBeGreaterThan(closed + 300);

  await visitor.press('Undo');
  expect(areaOf(await visitor.evaluation())).toBe(closed);
  await visitor.press('Redo');
  await visitor.idle();
  await visitor.page.reload();
  await visitor.sees('yard');
  await visitor.drop(['yard.obj', objectsOf({ ...yard, Barrier: [12, 0, 0, 16, 3, 20] })]);
  expect(areaOf(await visitor.evaluation())).toBeCloseTo(opened, -1);
});

test('an archive of several levels asks which, and the others stay at hand', async () => {
  const bytes = (text: string) => new TextEncoder().encode(text);
  const archive = zipSync({
    'maps/hall.obj': bytes(objOf(hall)),
    'maps/yard.obj': bytes(objectsOf(yard)),
    'notes.txt': bytes(hallMarkers),
  });
  const visitor = await visit();
  const dropped = visitor.drop(['levels.zip', archive]);
  await visitor.press('yard');
  await dropped;
  await visitor.sees('yard');
  await visitor.page.reload();
  await visitor.sees('yard');
  await visitor.press('Level');
  await visitor.page.getByLabel('Of the archive').selectOption('hall');
  await visitor.sees('hall');
  expect(areaOf(await visitor.evaluation())).toBeGreaterThan(500);
});

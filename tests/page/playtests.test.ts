import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPlayheat, type Evaluation } from '../../wasm/api/index.ts';
import { playheat, scratchFolder } from '../support/cli.ts';
import { hall, hallMarkers, objOf } from '../support/hall.ts';
import { browse } from '../support/page.ts';

const { open } = browse();
const scratch = scratchFolder();
const measuredIn = ({ layers }: Evaluation) => layers.filter(({ group }) => group === 'measured');

// Milliseconds and mirrored centimetres, under the studio's own names. Shots are too steady to be guessed as events.
const rows = Array.from({ length: 600 }, (_, i) => {
  const [x, z] = [9 + 7 * Math.sin(i / 9), 14 + 4 * Math.cos(i / 14)];
  return [500 * i, Math.round(-100 * x), 0, Math.round(100 * z), 1 + (i % 3), +(i % 9 === 0)];
});
const [level, markers, log, description] = Object.entries({
  'hall.obj': objOf(hall),
  'hall.markers.csv': hallMarkers.replace('z\n', 'z,team\n').replace('3\n', '3,Красные\n').replace('3\n', '3,СИНИЕ\n'),
  'playtest.csv': `tick,west,y,z,fired,crouching\n${rows.join('\n')}`,
  'study.json': JSON.stringify({
    columns: { time: 'tick', x: 'west', Выстрелы: 'fired' },
    actions: ['Выстрелы'],
    states: ['crouching'],
    time_unit: 'ms',
    telemetry_scale: 0.01,
    telemetry_axes: '-x,y,z',
  }),
}).map(([name, contents]) => {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
});

async function asTheCommandReadsIt() {
  const out = join(scratch, 'command.playheat');
  playheat('evaluate', level, '--telemetry', log, '--game', description, '--out', out);
  return (await loadPlayheat()).decodeEvaluation(readFileSync(out));
}

test('a study.json says how telemetry is read, as for the command, and lasts across a reload', async () => {
  const command = await asTheCommandReadsIt();
  expect(measuredIn(command).map(({ id }) => id)).toEqual(['time_spent', 'выстрелы_per_minute', 'samples']);
  const seconds = command.floor.areas.reduce((sum, area, i) => sum + area * measuredIn(command)[0].values[i], 0);
  expect(seconds / 300).toBeCloseTo(1, 0.7);

  const visitor = await open('hall', level, markers, description);
  await visitor.page.reload();
  await visitor.sees('hall');
  await visitor.drop(log);
  const page = await visitor.evaluation();
  expect(measuredIn(page)).toEqual(measuredIn(command));
  expect(page.layers.map(({ id }) => id)).toEqual(command.layers.map(({ id }) => id));
  expect(page.layers.map(({ id }) => id)).toContain('traffic_синие');
});

test('a study.json that comes after the telemetry puts it right', async () => {
  const visitor = await open('hall', level, markers, log);
  expect(await visitor.alert()).toMatch(/no column "time".*study\.json/);
  await visitor.drop(description);
  expect(measuredIn(await visitor.evaluation())).toEqual(measuredIn(await asTheCommandReadsIt()));
});

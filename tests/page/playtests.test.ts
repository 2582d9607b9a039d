import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { loadPlayheat, type Evaluation } from '../../wasm/api/index.ts';
import { toFile } from '../../web/src/space/frame.ts';
import { playheat, scratchFolder } from '../support/cli.ts';
import { hall, hallMarkers, objOf } from '../support/hall.ts';
import { browse } from '../support/page.ts';

const { open, visit } = browse();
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
  expect(measuredIn(command).map(({ id }) => id)).toContain('выстрелы_per_minute');
  expect(measuredIn(command).map(({ id }) => id)).not.toContain('crouching_per_minute');
  const spent = command.layers.find(({ id }) => id === 'time_spent')!;
  const seconds = command.floor.areas.reduce((sum, area, i) => sum + area * spent.values[i], 0);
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
  expect(await visitor.alert()).toMatch(/no column "x".*study\.json/);
  await visitor.drop(description);
  expect(measuredIn(await visitor.evaluation())).toEqual(measuredIn(await asTheCommandReadsIt()));
});

/** Two rounds of a minute, in which red keep to the north of the hall and blue to the south. */
function roundsOf(players: Record<string, string>): string {
  const rows = [1, 2].flatMap((round) =>
    Object.entries(players).flatMap(([player, team]) =>
      Array.from({ length: 60 }, (_, second) => {
        const [x, z] = [12.5 + 3.5 * Math.sin(second / 2 + round), (team === 'red' ? 4 : 16) + Math.cos(second)];
        return [player, `quux-cup-${round}`, team, second, x.toFixed(2), 0, z.toFixed(2), +(second % 20 === 7)];
      }),
    ),
  );
  return `player,match,team,time,x,y,z,kills\n${rows.join('\n')}\n`;
}

test('an analyst adds logs, filters, compares, replays and shares, and no name or track goes out unasked', async () => {
  const logs = ['ada-quux.csv', 'others.csv'].map((name) => join(scratch, name));
  writeFileSync(logs[0], roundsOf({ AdaQuux: 'red' }));
  writeFileSync(logs[1], roundsOf({ BoQuux: 'blue', CyQuux: 'red' }));
  const visitor = await open('hall', level, markers, logs[0]);
  const { page } = visitor;
  await visitor.drop(
    ['telemetry/others.csv.gz', gzipSync(readFileSync(logs[1]))],
    ['quux-budget.csv', 'item,cost\ntea,2\n'],
    ['playthroughs.csv', 'playthrough,map\nnobody,hall\n'],
  );
  expect(await visitor.alert()).toMatch(/quux-budget.csv: .*no column "time"/);
  await page.reload();
  await visitor.sees('hall');
  expect(await visitor.text('Logs')).toMatch(/quux-budget.csv\s+Not used/);
  expect(await visitor.text('Play')).toContain('6 minutes, from 6 playthroughs by 3 players in 2 rounds');

  await visitor.unfold('Filter, or compare two groups');
  await page.getByLabel('Player', { exact: true }).selectOption('AdaQuux');
  await visitor.type('To second', '30');
  await page.getByLabel('Compare by').selectOption('match');
  await visitor.press('Kills', 'Difference', 'Replay', 'Pause');
  await page.getByLabel('Follow').selectOption('AdaQuux');
  await page.getByLabel('Time in the round').fill('10');
  expect(await visitor.text('Play')).toContain('Player AdaQuux, match quux-cup-2, first 30 s: 30 seconds');

  const out = join(scratch, 'filtered.playheat');
  const filters = '--filter player=adaquux --filter match=quux-cup-1 --to 30 --versus match=quux-cup-2 --events kills';
  playheat('evaluate', level, '--telemetry', ...logs, ...filters.split(' '), '--out', out);
  const command = (await loadPlayheat()).decodeEvaluation(readFileSync(out));
  const sent = await visitor.evaluation();
  expect(sent.layers).toEqual(command.layers);
  expect(sent.playtest!.groups).toEqual(command.playtest!.groups);
  expect(sent.view!.layer).toBe('difference_kills_per_minute');
  expect(toFile(sent.frame, sent.view!.target).x).toBeCloseTo(12.5 + 3.5 * Math.sin(6), 1);
  expect(sent.playtest!.groups[0]).toMatchObject({ title: expect.stringMatching(/^player #\d, match #1/), tracks: [] });
  expect(JSON.stringify(sent, (_, value) => (ArrayBuffer.isView(value) ? [] : value))).not.toMatch(/quux/i);

  await visitor.press('Remove quux-budget.csv', 'Share');
  await page.getByRole('dialog').getByLabel('Include the tracks').check();
  const receiver = await visit(await visitor.createLink());
  await receiver.sees('hall');
  expect(await receiver.text('Replay')).toMatch(/0:10[^]*Follow #\d/);
  expect(await receiver.page.content()).not.toMatch(/quux/i);
});

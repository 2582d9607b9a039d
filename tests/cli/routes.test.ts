import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPlayheat } from '../../wasm/api/index.ts';
import { distance, pointAt, toLevel } from '../../web/src/space/frame.ts';
import { playheat, scratchFolder } from '../support/cli.ts';

const core = await loadPlayheat();
const scratch = scratchFolder();
const study = join(scratch, 'study');
const level = join(study, 'levels/simulated_1.obj');

function evaluated(...args: string[]) {
  const out = join(scratch, 'out.playheat');
  playheat('evaluate', level, '--out', out, ...args);
  return core.decodeEvaluation(readFileSync(out));
}

test("a study with no ratings teaches its mode's routes and kills, and leaves the rest", () => {
  playheat('example', study);
  const table = join(study, 'playthroughs.csv');
  writeFileSync(table, readFileSync(table, 'utf8').replace(/,[^,\n]*$/gm, ''));
  const model = join(scratch, 'routes.model');
  const { stderr } = playheat('train', study, '--exclude', 'simulated_1', '--out', model);
  expect(stderr).toContain('from telemetry alone');

  const [bundled, own] = [evaluated(), evaluated('--model', model)];
  expect(own.mode).toBe('control');
  expect(own.card.rating_meaning).toBe(bundled.card.rating_meaning);
  expect(own.card.routes[1]).toBe('Fitted to simulated players, on 5 maps.');
  expect(own.card.routes.slice(2)).toEqual(bundled.card.routes.slice(2));
  expect(own.card.routes[2]).toBe('Not fitted to any play.');

  // The simulated players fight only within 6 m of an objective.
  const kills = own.layers.find(({ id }) => id === 'kills')!.values;
  const objectives = own.markers.filter(({ kind }) => kind === 'objective').map(({ at }) => toLevel(own.frame, at));
  const meanKills = (near: boolean) => {
    const chosen = kills.filter(
      (_, i) => objectives.some((at) => distance(at, pointAt(own.floor.points, i)) < 6) === near,
    );
    return chosen.reduce((a, b) => a + b) / chosen.length;
  };
  expect(meanKills(true)).toBeGreaterThan(2 * meanKills(false));
  expect(own.layers.find(({ id }) => id === 'deaths')!.description).toContain('Not fitted to any play');
});

test('the mode is set by the flag, and else by the game file', () => {
  const game = join(scratch, 'game.json');
  writeFileSync(game, '{ "mode": "Attack" }');
  expect(evaluated('--game', game).mode).toBe('attack');
  expect(evaluated('--game', game, '--mode', 'flag').mode).toBe('flag');
});

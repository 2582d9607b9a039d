import { expect, test } from 'vitest';
import { mean, run, Study } from '../../tools/accuracy/material.mjs';
import { halvesOfRounds, withShuffledRatings, withTesters } from '../../tools/accuracy/variations.mjs';
import { corpus, playheat, scratchFolder } from '../support/cli';

const scratch = scratchFolder();
const openarena = new Study(corpus, 'openarena');
const quakeworld = new Study(corpus, 'quakeworld');
const slow = 1_200_000;

function unseenScores(study: Study, rating: string) {
  const heats = study.maps.map((map) => ({ map, heat: study.paintUnseen(map, rating, scratch) }));
  return (layer: string, field: string) => heats.map(({ map, heat }) => study.score(map, heat, layer, field));
}

test('on unseen OpenArena maps, the floor is covered and traffic and fights are predicted', { timeout: slow }, () => {
  const scores = unseenScores(openarena, 'rating');
  const traffic = scores('traffic', 'traffic');
  expect(Math.min(...traffic.map((score) => score.coverage))).toBeGreaterThanOrEqual(0.95);
  expect(mean(traffic.map((score) => score.spearman))).toBeGreaterThanOrEqual(0.62);
  expect(mean(scores('kills', 'kill_rate').map((score) => score.spearman))).toBeGreaterThanOrEqual(0.57);
  expect(mean(scores('enjoyment', 'kill_rate').map((score) => score.spearman))).toBeGreaterThanOrEqual(0.45);
});

test("on unseen QuakeWorld maps, the floor is covered and people's traffic is predicted", { timeout: slow }, () => {
  const traffic = unseenScores(quakeworld, 'rating')('traffic', 'traffic');
  expect(mean(traffic.map((score) => score.coverage))).toBeGreaterThanOrEqual(0.9);
  expect(mean(traffic.map((score) => score.spearman))).toBeGreaterThanOrEqual(0.52);
});

test("half of Dust II's rounds, with no ratings, predict the attackers of the other half", () => {
  const study = new Study(corpus, 'counter_strike');
  const scores = halvesOfRounds(study, scratch).map(({ folder, reference }) => {
    run('train', folder, '--out', `${reference}.model`);
    const heat = study.paint('de_dust2', `${reference}.heat.csv`, '--model', `${reference}.model`);
    return study.score('de_dust2', heat, 'traffic_attackers', 'traffic', reference).spearman;
  });
  expect(mean(scores)).toBeGreaterThanOrEqual(0.5);
});

test.each(['planted_a', 'planted_b', 'planted_c'])('%s beats chance and is recovered on unseen maps', (taste) => {
  const { stdout } = playheat('validate', openarena.folder, '--rating', taste, '--heat', scratch, '--json');
  expect(JSON.parse(stdout).beats_chance).toBe(true);
  const scores = openarena.maps.map(
    (map) => openarena.score(map, `${scratch}/${map}.csv`, 'enjoyment', taste).spearman,
  );
  expect(mean(scores)).toBeGreaterThanOrEqual(0.75);
});

test('shuffled ratings are no better than chance', () => {
  const study = withShuffledRatings(openarena, scratch, 'planted_a', 'test');
  expect(JSON.parse(playheat('validate', study, '--rating', 'planted_a', '--json').stdout).beats_chance).toBe(false);
});

test('180 planted marks on three maps, with no ratings, give each taste on the other six', () => {
  const scores = ['planted_a', 'planted_b', 'planted_c'].flatMap((taste) => {
    const { folder, unseen } = withTesters(openarena, scratch, { taste, kind: 'feelings', testers: 20 });
    const model = `${folder}.model`;
    expect(playheat('train', folder, '--out', model).stderr).toContain('Better than chance');
    return unseen.map(
      (map) =>
        openarena.score(map, openarena.paint(map, `${folder}.csv`, '--model', model), 'enjoyment', taste).spearman,
    );
  });
  expect(mean(scores)).toBeGreaterThanOrEqual(0.8);
});

test('shuffled marks are no better than chance', () => {
  const { folder } = withTesters(openarena, scratch, {
    taste: 'planted_a',
    kind: 'feelings',
    testers: 20,
    shuffle: 'test',
  });
  expect(JSON.parse(playheat('validate', folder, '--json').stdout).kinds).toMatchObject([{ beats_chance: false }]);
});

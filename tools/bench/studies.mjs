// How learning from opinions grows with its input, through the command.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf, playheat } from './programs.mjs';
import { printTable } from './tables.mjs';

/**
 * The example study, with each playthrough there `copies` times.
 * @param {string} folder
 * @param {number} maps
 * @param {number} copies
 */
function writeStudy(folder, maps, copies) {
  outputOf([playheat, 'example', folder, '--maps', maps]);
  const logs = readdirSync(join(folder, 'telemetry')).map((name) => join('telemetry', name));
  for (const file of ['playthroughs.csv', ...logs].map((name) => join(folder, name))) {
    const [header, ...rows] = readFileSync(file, 'utf8').trim().split('\n');
    const isId = header.split(',').map((name) => name === 'playthrough' || name === 'match');
    const copy = (/** @type {number} */ number) =>
      rows.map((row) => row.split(',').map((cell, column) => (isId[column] ? `${cell}-${number}` : cell)));
    writeFileSync(file, [header, ...Array.from({ length: copies }, (_, number) => copy(number)).flat()].join('\n'));
  }
  return [folder];
}

/**
 * Tile levels with more or fewer coins, enemies and gaps, and noisy votes for coins and for a middling number of gaps.
 * @param {string} folder
 * @param {number} levels
 * @param {number} votes
 */
export function writeVotes(folder, levels, votes) {
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const row = (/** @type {string} */ rare, /** @type {number} */ share, usual = '-') =>
    Array.from({ length: 150 }, () => (random() < share ? rare : usual)).join('');
  mkdirSync(join(folder, 'levels'), { recursive: true });
  const tastes = Array.from({ length: levels }, (_, level) => {
    const [coins, gaps] = [random(), random()];
    const rows = [...'?S#E'].map((tile) => row(tile, 0.15 * random()));
    const tiles = [row('-', 0), row('o', 0.3 * coins), ...rows, row('-', 0.2 * gaps, 'X')];
    writeFileSync(join(folder, `levels/level${level}.txt`), tiles.join('\n'));
    return coins - 2 * Math.abs(gaps - 0.5);
  });
  const lines = Array.from({ length: votes }, (_, vote) => {
    const first = Math.floor(random() * levels);
    const second = (first + 1 + Math.floor(random() * (levels - 1))) % levels;
    const result = tastes[first] - tastes[second] > 2 * random() - 1 ? 'first' : 'second';
    return `level${first},level${second},${result},player${Math.floor(vote / 10)}`;
  });
  writeFileSync(join(folder, 'votes.csv'), ['first,second,result,player', ...lines].join('\n'));
  return ['--levels', join(folder, 'levels'), '--votes', join(folder, 'votes.csv')];
}

/** @param {import('./bench.mjs').Settings} settings */
export function benchStudies({ scratch }) {
  const at = (/** @type {string} */ name) => join(scratch, name);
  const studies = {
    small: writeStudy(at('study'), 3, 1),
    maps: writeStudy(at('more-maps'), 30, 1),
    playthroughs: writeStudy(at('more-playthroughs'), 3, 10),
  };
  const votes = {
    small: writeVotes(at('votes'), 200, 400),
    votes: writeVotes(at('more-votes'), 200, 4000),
    levels: writeVotes(at('more-levels'), 2000, 4000),
  };
  const results = [
    { key: 'train', command: ['train', '--out', at('model')], inputs: studies },
    { key: 'report', command: ['validate', '--report', at('report.html')], inputs: studies },
    { key: 'prefer_train', command: ['prefer', 'train', '--out', at('model')], inputs: votes },
  ].flatMap(({ key, command, inputs }) => {
    const [small, ...large] = Object.entries(inputs).map(([input, files]) => {
      const start = performance.now();
      outputOf([playheat, ...command, ...files, '--threads', 1]);
      return { key: `growth_${key}_${input}_time`, ms: performance.now() - start };
    });
    return large.map(({ key, ms }) => ({ Key: key, 'Time grows': ms / small.ms, 'Larger, ms': ms }));
  });
  printTable('Tenfold growth of learning, on one core', results);
  return Object.fromEntries(results.map((row) => [row.Key, row['Time grows']]));
}

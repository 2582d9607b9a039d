// Prints the figures of docs/results.md: node tools/accuracy/measure.mjs MATERIAL [PART...]
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { formatRows, mean, readRows, run, Study, told } from './material.mjs';
import { halvesOfRounds, withPaintings, withShuffledRatings, withTesters } from './variations.mjs';

const [material = '../shared', ...chosen] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'playheat-accuracy-'));
const openarena = new Study(material, 'openarena');
const quakeworld = new Study(material, 'quakeworld');
const tastes = ['planted_a', 'planted_b', 'planted_c'];

/** @param {(string | number | boolean)[]} cells */
const print = (...cells) =>
  console.log(cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(3) : cell)).join(' | '));

/** @param {number[]} values */
const spread = (values) =>
  `${mean(values).toFixed(3)} (${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)})`;

/** @param {string[]} args */
const validate = (...args) => JSON.parse(run('validate', ...args, '--json'));

/** @param {string} rating */
const fieldOf = (rating) => (rating === 'rating' ? 'kill_rate' : rating);

/**
 * @param {string} folder With a CSV file of heat for each of `maps`.
 * @param {string} field
 */
const heatScores = (folder, field, maps = openarena.maps) =>
  maps.map((map) => openarena.score(map, join(folder, `${map}.csv`), 'enjoyment', field).spearman);

/**
 * Validates a copy of the OpenArena study, and scores each held-out map's heat against a field.
 * @param {string} folder
 * @param {string} field
 * @param {string[]} args
 */
function recovery(folder, field, ...args) {
  const heat = mkdtempSync(join(scratch, 'heat-'));
  const findings = validate(folder, '--heat', heat, ...args);
  return { findings, scores: heatScores(heat, field) };
}

/**
 * A copy of a heat map with two more columns, of straight-line distances: to the nearest objective, and on average to
 * the power-ups, armour and best weapons.
 * @param {Study} study
 * @param {string} map
 * @param {string} heat
 */
function withDistances(study, map, heat) {
  const markers = join(study.folder, 'levels', `${map}.markers.csv`);
  const all = existsSync(markers) ? readRows(markers) : [];
  const objectives = all.filter(({ kind }) => kind === 'objective');
  const strong = all.filter(({ name }) => /artifact|quad|mega|armor(?!_shard)|rocketl|_lightning|railgun/.test(name));
  const rows = readRows(heat).map((row) => {
    /** @param {Record<string, string>} marker */
    const distance = (marker) => Math.hypot(...['x', 'y', 'z'].map((axis) => Number(row[axis]) - Number(marker[axis])));
    const to_objective = objectives.length > 0 ? Math.min(...objectives.map(distance)) : 0;
    return { ...row, to_objective, to_strong_items: strong.length > 0 ? mean(strong.map(distance)) : 0 };
  });
  writeFileSync(`${heat}.more.csv`, formatRows(rows));
  return `${heat}.more.csv`;
}

/**
 * Prints the score of each layer against a field, and of the single features that need no fitting.
 * @param {Study} study
 * @param {{ map: string, heat: string, reference?: string }[]} heats
 * @param {string} field
 * @param {string[]} layers
 */
function printScores(study, heats, field, ...layers) {
  const wider = heats.map((one) => ({ ...one, heat: withDistances(study, one.map, one.heat) }));
  for (const layer of [...layers, 'walking_time', 'exposure', 'sightline', 'to_objective', 'to_strong_items']) {
    const scores = wider.map(({ map, heat, reference }) => study.score(map, heat, layer, field, reference));
    const coverage = mean(scores.map((score) => score.coverage));
    print(basename(study.folder), field, layer, spread(scores.map((score) => score.spearman)), 'coverage', coverage);
  }
}

/** @param {string} method */
function methodByTask(method) {
  for (const rating of [...tastes, 'rating']) {
    const field = fieldOf(rating);
    const { findings, scores } = recovery(
      withPaintings(openarena, scratch, field),
      field,
      '--method',
      method,
      '--rating',
      rating,
      '--without',
      'paintings',
    );
    print(
      method,
      field,
      spread(scores),
      'HMA',
      findings.heat_map_accuracy.value,
      'chance',
      findings.heat_map_chance.value,
      findings.summary,
    );
    for (const rule of findings.rules) print('', rule.name, rule.accuracy.value, rule.binary_accuracy.value);
  }
}

/**
 * Holds out three groups of maps in turn, and for each takes the settings whose heat is closest to the field on the
 * other maps.
 * @param {string} method
 * @param {string} rating
 */
function tuned(method, rating) {
  const heat = mkdtempSync(join(scratch, 'heat-'));
  const options = [
    '--method',
    method,
    '--rating',
    rating,
    '--trials',
    '8',
    '--seeds',
    '1',
    '--folds',
    '3',
    '--heat',
    heat,
  ];
  const trials = run('search', openarena.folder, ...options)
    .split('\n')
    .filter((line) => /^\s+-?\d/.test(line))
    .map((line, i) => ({
      settings: line.trim().split(/\s+/).slice(2, 6).join(' '),
      scores: heatScores(join(heat, `${i + 1}`), fieldOf(rating)),
    }));
  for (const { settings, scores } of trials) print('', settings, spread(scores));
  const best = [0, 1, 2].map((group) => {
    /** @param {(typeof trials)[number]} trial */
    const elsewhere = (trial) => mean(trial.scores.filter((_, map) => map % 3 !== group));
    return trials.reduce((a, b) => (elsewhere(b) > elsewhere(a) ? b : a));
  });
  const scores = openarena.maps.map((_, map) => best[map % 3].scores[map]);
  print(method, rating, spread(scores), ...best.map(({ settings }) => settings));
}

/** @type {Record<string, () => void>} */
const parts = {
  routes() {
    for (const study of [openarena, quakeworld]) {
      const heats = study.maps.map((map) => ({ map, heat: study.paintUnseen(map, 'rating', scratch) }));
      printScores(study, heats, 'traffic', 'traffic');
      if (study === openarena) printScores(study, heats, 'kill_rate', 'kills', 'enjoyment');
    }
  },
  attack() {
    const study = new Study(material, 'counter_strike');
    const [map] = study.maps;
    const heats = halvesOfRounds(study, scratch).map(({ folder, reference }) => {
      run('train', folder, '--out', `${reference}.model`);
      return { map, reference, heat: study.paint(map, `${reference}.heat.csv`, '--model', `${reference}.model`) };
    });
    printScores(study, heats, 'traffic', 'traffic_attackers');
  },
  unseen() {
    const study = new Study(material, 'quake3');
    const heats = study.maps.map((map) => ({ map, heat: study.paint(map, join(scratch, `${map}.csv`)) }));
    printScores(study, heats, 'traffic', 'traffic');
  },
  additive: () => methodByTask('additive'),
  pre: () => methodByTask('pre'),
  wsl: () => methodByTask('wsl'),
  tuned() {
    for (const rating of [...tastes, 'rating']) {
      for (const method of ['pre', 'wsl']) tuned(method, rating);
      print(
        'additive',
        rating,
        spread(recovery(openarena.folder, fieldOf(rating), '--rating', rating, '--folds', '3').scores),
      );
    }
  },
  testers() {
    for (const kind of ['feelings', 'paintings', 'ratings', 'pairs']) {
      for (const testers of ['feelings', 'paintings'].includes(kind) ? [2, 5, 10, 20] : [10, 20, 80]) {
        const results = tastes.flatMap((taste) => {
          const { folder, unseen } = withTesters(openarena, scratch, { taste, kind, testers });
          const model = join(folder, 'model');
          const said = told('train', folder, '--out', model);
          for (const map of unseen) openarena.paint(map, join(folder, `${map}.csv`), '--model', model);
          return [mean(heatScores(folder, taste, unseen)), said.includes('Better than chance')];
        });
        print(kind, `${testers} testers`, ...results);
      }
    }
  },
  shuffledSpots() {
    for (const [kind, testers] of Object.entries({ feelings: 20, paintings: 5 })) {
      const passed = Array.from({ length: 20 }, (_, seed) => {
        const { folder } = withTesters(openarena, scratch, {
          taste: tastes[seed % 3],
          kind,
          testers,
          shuffle: `${seed}`,
        });
        return validate(folder).chance;
      });
      print(
        kind,
        `${passed.filter(({ beats_chance }) => beats_chance).length} of 20 pass`,
        ...passed.map(({ p_value }) => p_value),
      );
    }
  },
  shuffled() {
    for (const column of [...tastes, 'rating']) {
      print(column, validate(withShuffledRatings(openarena, scratch, column, column), '--rating', column).summary);
    }
  },
  people() {
    for (const name of ['quakeworld', 'flowerhunter']) {
      for (const method of ['additive', 'pre', 'wsl'])
        print(name, method, validate(new Study(material, name).folder, '--method', method).summary);
    }
  },
};

try {
  for (const [name, measure] of Object.entries(parts)) if (chosen.length === 0 || chosen.includes(name)) measure();
} finally {
  rmSync(scratch, { recursive: true });
}

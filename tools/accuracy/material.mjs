// Runs the command on third-party studies, and scores its heat with the independent script that comes with them.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { root } from '../setup/shell.mjs';

const command = process.env.PLAYHEAT ?? resolve(root, 'build/bin/playheat');

/** @param {string[]} args */
export const run = (...args) => execFileSync(command, args, { encoding: 'utf8', stdio: 'pipe' });

/**
 * What the command says on standard error.
 * @param {string[]} args
 */
export const told = (...args) => spawnSync(command, args, { encoding: 'utf8' }).stderr;

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * A plain or gzipped CSV file's rows, by column name.
 * @param {string} file
 * @returns {Record<string, string>[]}
 */
export function readRows(file) {
  const bytes = readFileSync(file);
  const [header = [], ...rows] = (file.endsWith('.gz') ? gunzipSync(bytes) : bytes)
    .toString()
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  return rows.map((cells) => Object.fromEntries(header.map((name, i) => [name, cells[i] ?? ''])));
}

/** @param {Record<string, string | number>[]} rows */
export const formatRows = (rows) => [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)].join('\n') + '\n';

/** One study, with reference fields for some of its maps. */
export class Study {
  /**
   * @param {string} material The folder with score.py and data/.
   * @param {string} name
   */
  constructor(material, name) {
    this.scorer = resolve(material, 'score.py');
    this.folder = resolve(material, 'data', name);
    this.game = join(this.folder, 'study.json');
  }

  get maps() {
    return readdirSync(join(this.folder, 'reference')).map((file) => file.replace(/\.csv$/, ''));
  }

  /** @param {string} map */
  reference(map) {
    return join(this.folder, 'reference', `${map}.csv`);
  }

  /** @param {string} map */
  level(map) {
    const file = readdirSync(join(this.folder, 'levels')).find(
      (name) => name.startsWith(`${map}.`) && !name.endsWith('.csv'),
    );
    return join(this.folder, 'levels', `${file}`);
  }

  /**
   * @param {string} map
   * @param {string} heat A CSV file.
   * @param {string} layer
   * @param {string} field
   * @returns {{ coverage: number, spearman: number }}
   */
  score(map, heat, layer, field, reference = this.reference(map)) {
    return JSON.parse(
      execFileSync('python3', [this.scorer, heat, layer, reference, field, this.game], { encoding: 'utf8' }),
    );
  }

  /**
   * Paints a map with a model trained on nothing of it. Returns the heat's CSV file.
   * @param {string} map
   * @param {string} rating
   * @param {string} scratch
   */
  paintUnseen(map, rating, scratch) {
    const model = join(scratch, `${map}-${rating}.model`);
    run('train', this.folder, '--rating', rating, '--exclude', map, '--out', model);
    return this.paint(map, `${model}.csv`, '--model', model);
  }

  /**
   * @param {string} map
   * @param {string} heat The CSV file to write, which is returned.
   * @param {string[]} args
   */
  paint(map, heat, ...args) {
    run('evaluate', this.level(map), '--game', this.game, '--out', heat, ...args);
    return heat;
  }
}

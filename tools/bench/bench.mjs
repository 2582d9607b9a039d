import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, parse, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildNative, buildSite, buildWasm } from '../setup/builds.mjs';
import { main, root, StepError } from '../setup/shell.mjs';
import { setUp } from '../setup/toolchain.mjs';
import { benchEdits, benchExposure, benchFloor, benchLarge, benchPage } from './editing.mjs';
import { benchEvaluation, benchGrowth, benchSearches, benchTraining } from './evaluation.mjs';
import { benchLearning, benchNeuroevolution } from './learning.mjs';
import { interleave, native } from './programs.mjs';
import { benchRays } from './rays.mjs';
import { benchStudies } from './studies.mjs';
import { printTable } from './tables.mjs';

/**
 * @typedef {{ name: string, file: string, folder: string, rays: number }} Level
 * @typedef {{ levels: Level[], model: string, game: string[], rounds: number, rows: number, scratch: string, python: string }} Settings
 */

/** @type {Record<string, (settings: Settings) => object>} */
const parts = {
  rays: benchRays,
  evaluation: benchEvaluation,
  floor: benchFloor,
  edits: benchEdits,
  page: benchPage,
  exposure: benchExposure,
  large: benchLarge,
  searches: benchSearches,
  growth: benchGrowth,
  training: benchTraining,
  studies: benchStudies,
  learning: benchLearning,
  neuroevolution: benchNeuroevolution,
};

const help = `Usage: npm run bench -- [LEVEL or FOLDER...] [options]

Times Playheat beside its peers, on the sample levels unless you name others.

  --json          End with one line of JSON that holds the summary
  --only PARTS    Some of ${Object.keys(parts).join(',')}
  --game FILE     Units, up axis and player size, as for playheat evaluate
  --model FILE    Another model than the bundled one
  --rounds N      Turns that each contender takes (default: 3)
  --rows N        Telemetry rows of the larger training run (default: 10000000)
  --python PATH   A Python that has scikit-learn (default: python3)`;

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        help: { type: 'boolean', short: 'h' },
        json: { type: 'boolean' },
        only: { type: 'string', default: Object.keys(parts).join() },
        game: { type: 'string' },
        model: { type: 'string', default: join(root, 'models/openarena.model') },
        rounds: { type: 'string', default: '3' },
        rows: { type: 'string', default: '10000000' },
        python: { type: 'string', default: 'python3' },
      },
    });
  } catch (error) {
    throw new StepError(`${/** @type {Error} */ (error).message}\n\n${help}`);
  }
}

/** npm runs scripts in the checkout, wherever the user was. */
const usersPath = (/** @type {string} */ path) => resolve(process.env.INIT_CWD ?? '.', path);

/** @param {string} path */
function levelFilesAt(path) {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => /\.(glb|gltf|obj|fbx|stl|ply|map|bsp|pk3)$/i.test(name));
  if (names.length === 0) throw new StepError(`There are no levels in ${path}.`);
  return names.sort().map((name) => join(path, name));
}

/**
 * Stores the level and its rays for the contenders. One that can't be read, as when its unit is unclear, is left out.
 * @param {string} file
 * @param {string} scratch
 * @param {string[]} settingFiles
 * @returns {Level[]}
 */
function prepareLevel(file, scratch, settingFiles) {
  const folder = mkdtempSync(join(scratch, 'level-'));
  try {
    const { prepared } = interleave(1, { prepared: [...native, 'prepare', file, folder, ...settingFiles] });
    return [{ name: parse(file).name, file, folder, rays: prepared.rays }];
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    console.error(`Left out ${file}. ${error.message}`);
    return [];
  }
}

await main(async () => {
  const { values, positionals } = readArguments();
  if (values.help) return console.log(help);
  const chosen = values.only.split(',');
  const rounds = Number(values.rounds);
  const rows = Number(values.rows);
  if (!chosen.every((part) => part in parts) || !(rounds >= 1 && rows >= 1)) throw new StepError(help);
  const files = (positionals.length > 0 ? positionals.map(usersPath) : [join(root, 'web/public/samples')]).flatMap(
    levelFilesAt,
  );
  const model = usersPath(values.model);
  const game = values.game ? [usersPath(values.game)] : [];

  await setUp();
  await buildNative('measure', 'neuroevolution', 'telemetry_scale', 'playheat');
  await buildWasm('measure');
  if (chosen.includes('page')) await buildSite();

  const scratch = mkdtempSync(join(tmpdir(), 'playheat-bench-'));
  try {
    const levels = files.flatMap((file) => prepareLevel(file, scratch, [model, ...game]));
    if (levels.length === 0) throw new StepError('No level could be read.');
    console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node.js ${process.version}`);
    const settings = { levels, model, game, rounds, rows, scratch, python: values.python };
    /** @type {import('./programs.mjs').Figures} */
    const summary = Object.assign({}, ...chosen.map((part) => parts[part](settings)));
    const lines = Object.entries(summary).map(([key, value]) => ({ Key: `\`${key}\``, Value: value }));
    if (lines.length > 0) printTable('Summary', lines);
    if (values.json) console.log(`\n${JSON.stringify(summary)}`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
});

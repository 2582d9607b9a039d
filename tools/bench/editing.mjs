// What a designer waits for: the floor, a drop on the page, an edit, and a large level.
import { existsSync, mkdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { root } from '../setup/shell.mjs';
import { interleave, native, outputOf, wasm } from './programs.mjs';
import { geometricMean, printTable } from './tables.mjs';
import { writeTown } from './town.mjs';

/** @typedef {import('./bench.mjs').Settings} Settings */

const script = (/** @type {string} */ name) => [process.execPath, join(root, 'tools/bench', name)];

/** @param {Settings} settings */
export function benchFloor({ levels, rounds }) {
  const results = levels.map(({ name, folder }) => {
    const { ours, recast } = interleave(rounds, {
      ours: [...wasm, 'floor', folder],
      recast: [...script('recast.mjs'), folder],
    });
    return {
      Level: name,
      Playheat: ours.floor_ms,
      Recast: recast.floor_ms,
      'Its cells a radius': recast.cells_per_radius,
      'Recast at 2 cells': recast.coarse_ms,
    };
  });
  printTable('Milliseconds to find the floor, in WebAssembly', results);
  // Recast gives up on a level with too many polygons for one tile.
  const built = results.filter((row) => row.Recast && row['Recast at 2 cells']);
  return {
    floor_wasm_vs_recast: geometricMean(built.map((row) => row.Recast / row.Playheat)),
    floor_wasm_vs_coarse_recast: geometricMean(built.map((row) => row['Recast at 2 cells'] / row.Playheat)),
  };
}

/** @param {Settings} settings */
export function benchEdits({ levels, model, rounds }) {
  const results = levels.map(({ name, folder }) => {
    const { times } = interleave(rounds, { times: [...wasm, 'edits', folder, model] });
    return { Level: name, Whole: times.marker_full_ms, Marker: times.marker_ms, Block: times.block_ms, times };
  });
  printTable(
    'Milliseconds to repaint after an edit, in WebAssembly on one core',
    results.map(({ times, ...row }) => row),
  );
  return {
    marker_edit_vs_full: geometricMean(results.map(({ times }) => times.marker_full_ms / times.marker_ms)),
    block_edit_vs_full: geometricMean(results.map(({ times }) => times.block_full_ms / times.block_ms)),
  };
}

/** @param {Settings} settings */
export function benchPage({ levels, game, rounds }) {
  if (process.platform !== 'linux') {
    console.error('Left out the page, since only Linux can hold a browser to one core.');
    return {};
  }
  const results = levels.map(({ name, file }) => {
    const markers = join(parse(file).dir, `${name}.markers.csv`);
    const drop = [...script('drop.mjs'), file, ...[markers].filter(existsSync), ...game];
    const { one, two } = interleave(rounds, {
      one: ['taskset', '-c', '0', ...drop],
      two: ['taskset', '-c', '0,1', ...drop],
    });
    return { Level: name, 'One core': one.drop_ms, 'Two cores': two.drop_ms };
  });
  printTable('Milliseconds from drop to heat in Chromium', results);
  return {
    page_second_core_gain: geometricMean(results.map((row) => row['One core'] / row['Two cores'])),
    slowest_drop_ms: Math.max(...results.map((row) => row['Two cores'])),
  };
}

/** @param {Settings} settings */
export function benchLarge({ scratch, model }) {
  const sizes = [
    { metres: 500, buildings: 100, trees: 200 },
    { metres: 2000, buildings: 300, trees: 3000 },
  ];
  const results = sizes.map((size) => {
    const folder = join(scratch, `town-${size.metres}`);
    mkdirSync(folder);
    writeTown(join(folder, 'town'), size);
    outputOf([...native, 'prepare', join(folder, 'town.obj'), folder, model]);
    const { town } = interleave(1, { town: [...native, 'evaluation', folder, model, 1, 10_000, 1] });
    return { Metres: size.metres, 'Floor points': town.floor_points, Ms: town.total_ms, 'Peak, MB': town.peak_mb };
  });
  printTable('Generated towns, natively on one core', results);
  return { large_town_mb: results[1]['Peak, MB'] };
}

/** @param {Settings} settings */
export function benchExposure({ levels }) {
  const results = levels.map(({ name, folder }) => {
    const { shares } = interleave(1, { shares: [...native, 'exposure', folder] });
    return { Level: name, 'Blurred alike': shares.share_near_blurred, 'At the very point': shares.share_near_point };
  });
  printTable('The share of places whose exposure is within 15% of brute force', results);
  return { exposure_near_brute_force: results.reduce((sum, row) => sum + row['Blurred alike'], 0) / results.length };
}

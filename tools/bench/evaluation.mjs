import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup/shell.mjs';
import { entriesOf, interleave, native, outputOf, playheat, wasm } from './programs.mjs';
import { geometricMean, printTable } from './tables.mjs';

/**
 * @param {string} folder
 * @param {string} model
 */
function evaluation(folder, model, { threads = 1, paths = 10_000, runs = 2 } = {}) {
  return ['evaluation', folder, model, threads, paths, runs];
}

/** @param {import('./bench.mjs').Settings} settings */
export function benchEvaluation({ levels, model, rounds }) {
  const results = levels.map(({ name, folder }) => ({
    name,
    ...interleave(rounds, {
      one: [...native, ...evaluation(folder, model)],
      two: [...native, ...evaluation(folder, model, { threads: 2 })],
      wasm: [...wasm, ...evaluation(folder, model)],
    }),
  }));
  printTable(
    'Milliseconds for a whole evaluation',
    results.map(({ name, one, two, wasm }) => ({
      Level: name,
      Triangles: one.triangles,
      'Floor points': one.floor_points,
      Native: one.total_ms,
      'Two cores': two.total_ms,
      WebAssembly: wasm.total_ms,
      'Its first run': wasm.first_ms,
      'Its heap, MB': wasm.peak_mb,
    })),
  );

  const [slowest] = results.toSorted((a, b) => b.one.total_ms - a.one.total_ms);
  printTable(
    `Stages on ${slowest.name}, the slowest`,
    entriesOf(slowest.one, 'stage_ms').map(({ name, value }) => ({
      Stage: name,
      'Native, ms': value,
      'Two cores, ms': slowest.two[`stage_ms/${name}`],
      'WebAssembly, ms': slowest.wasm[`stage_ms/${name}`],
      'Native peak, MB': slowest.one[`stage_mb/${name}`],
    })),
  );
  return {
    evaluate_wasm_vs_native: geometricMean(results.map(({ one, wasm }) => one.total_ms / wasm.total_ms)),
    second_core_gain: geometricMean(results.map(({ one, two }) => one.total_ms / two.total_ms)),
  };
}

/** @param {import('./bench.mjs').Settings} settings */
export function benchSearches({ levels, rounds }) {
  const results = levels.map(({ folder }) => interleave(rounds, { both: [...native, 'searches', folder] }).both);
  return { floor_index_vs_nanoflann: geometricMean(results.map((each) => each.tree_ms / each.grid_ms)) };
}

/**
 * A model whose heat comes from sampled paths. The additive method's is exact, and costs the same for any number.
 * @param {string} scratch
 */
function trainPre(scratch) {
  const [study, model] = [join(scratch, 'example'), join(scratch, 'pre.model')];
  outputOf([playheat, 'example', study]);
  outputOf([playheat, 'train', study, '--method', 'pre', '--out', model]);
  return model;
}

/** @param {import('./bench.mjs').Settings} settings */
export function benchGrowth({ scratch, model, rounds }) {
  /**
   * @param {number} blocks
   * @param {number} cuts
   */
  function town(blocks, cuts, { paths = 10_000, by = model } = {}) {
    const folder = join(scratch, `town-${blocks}-${cuts}`);
    if (mkdirSync(folder, { recursive: true })) outputOf([...native, 'town', folder, blocks, cuts]);
    return evaluation(folder, by, { paths, runs: 1 });
  }
  const pre = trainPre(scratch);
  const million = town(10, 29);
  const pairs = [
    { key: 'triangles', what: 'Triangles, 97,200 to 1,009,200', small: town(10, 9), large: million },
    { key: 'floor_area', what: 'Ground, 72 m to 228 m square', small: town(6, 2), large: town(19, 2) },
    {
      key: 'paths',
      what: 'Paths scored by PRE, 10,000 to 100,000',
      small: town(6, 2, { by: pre }),
      large: town(6, 2, { by: pre, paths: 100_000 }),
    },
  ].map(({ key, what, ...sizes }) => {
    const { small, large } = interleave(rounds, {
      small: [...native, ...sizes.small],
      large: [...native, ...sizes.large],
    });
    return { key, what, large, time: large.total_ms / small.total_ms, memory: large.peak_mb / small.peak_mb };
  });
  printTable(
    'Tenfold growth, natively',
    pairs.map(({ what, large, time, memory }) => ({
      Input: what,
      'Time grows': time,
      'Memory grows': memory,
      'Larger, ms': large.total_ms,
      'Larger, MB': large.peak_mb,
    })),
  );
  const { inWasm } = interleave(1, { inWasm: [...wasm, ...million] });
  return {
    ...Object.fromEntries(
      pairs.flatMap(({ key, time, memory }) => [
        [`growth_${key}_time`, time],
        [`growth_${key}_memory`, memory],
      ]),
    ),
    million_triangles_wasm_ms: inWasm.total_ms,
    million_triangles_wasm_mb: inWasm.peak_mb,
  };
}

/** @param {import('./bench.mjs').Settings} settings */
export function benchTraining({ rows }) {
  const { small, large, time_growth, memory_growth } = JSON.parse(
    outputOf([join(root, 'build/tools/bench/telemetry_scale'), playheat, rows]),
  );
  printTable(
    'Training on partitioned Parquet',
    [small, large].map(({ rows, seconds, peak_mb }) => ({ Rows: rows, Seconds: seconds, 'Peak, MB': peak_mb })),
  );
  return { growth_telemetry_time: time_growth, growth_telemetry_memory: memory_growth };
}

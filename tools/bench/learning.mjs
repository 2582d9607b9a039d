import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../setup/shell.mjs';
import { interleave, native, outputOf } from './programs.mjs';
import { geometricMean, printTable } from './tables.mjs';

/** The first is like the windows that PRE clusters on the OpenArena study. The second has far fewer factors. */
const shapes = [
  { rows: 16_000, columns: 414, factors: 400 },
  { rows: 100_000, columns: 120, factors: 24 },
];

/** @param {import('./bench.mjs').Settings} settings */
export function benchLearning({ scratch, rounds, python }) {
  const file = join(scratch, 'matrix');
  const hasPeer = spawnSync(python, ['-c', 'import sklearn']).status === 0;
  /** @type {number[]} */
  const productLeads = [];
  const results = shapes.map(({ rows, columns, factors }) => {
    const ours = [...native, 'learning', file, rows, columns, factors];
    const { alone } = interleave(1, { alone: ours });
    const script = join(root, 'tools/bench/scikit_learn.py');
    const theirs = [python, script, file, columns, alone.energy, alone.clusters, alone.seeds];
    const figures = hasPeer ? interleave(rounds, { Playheat: ours, 'scikit-learn': theirs }) : { Playheat: alone };
    productLeads.push(figures.Playheat.eigen_product_ms / figures.Playheat.product_ms);
    return Object.entries(figures).map(([library, own]) => ({
      Data: `${rows} × ${columns}`,
      Library: library,
      'PCA, ms': own.pca_ms,
      Components: own.components,
      'k-means, ms': own.k_means_ms,
      Inertia: own.inertia,
    }));
  });
  printTable('PCA, then k-means', results.flat());
  const ownFigures = { product_vs_eigen: geometricMean(productLeads) };
  if (!hasPeer) {
    console.log(`\nscikit-learn is not installed for ${python}. Name another Python with --python.`);
    return ownFigures;
  }
  const lead = (/** @type {'PCA, ms' | 'k-means, ms'} */ time) =>
    geometricMean(results.map(([ours, theirs]) => theirs[time] / ours[time]));
  return { ...ownFigures, pca_vs_scikit_learn: lead('PCA, ms'), k_means_vs_scikit_learn: lead('k-means, ms') };
}

/** @returns {import('./programs.mjs').Figures} */
export function benchNeuroevolution() {
  return JSON.parse(outputOf([join(root, 'build/tools/bench/neuroevolution')]));
}

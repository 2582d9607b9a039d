import { defineConfig } from 'vitest/config';

/** One project for each folder under tests/. tools/setup/test.mjs picks those that are not only for CI. */
const folders = ['web', 'server', 'setup', 'wasm', 'cli', 'page', 'corpus', 'install', 'blender'];

export default defineConfig({
  test: {
    // Most tests start the command or a browser, and each of those uses every core.
    maxWorkers: 2,
    projects: folders.map((name) => ({
      test: {
        name,
        include: [`tests/${name}/**/*.test.ts`],
        testTimeout: 300_000,
        hookTimeout: 300_000,
        // These install the programs that they lack, and apt takes one caller at a time.
        ...(name === 'blender' && { fileParallelism: false }),
      },
    })),
  },
});

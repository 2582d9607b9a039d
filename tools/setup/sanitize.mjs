// node tools/setup/sanitize.mjs address|thread: the GoogleTest programs under sanitizers, in build/address or build/thread.
import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { configureNative, jobs, testCore } from './builds.mjs';
import { clashingFiles } from './clashes.mjs';
import { announce, main, root, StepError } from './shell.mjs';
import { prefix, setUpToolchain, toolchainEnv } from './toolchain.mjs';

/** @type {Record<string, string>} */
const sanitizers = { address: 'address,undefined,float-cast-overflow', thread: 'thread' };

/** Races need threads. These programs evaluate, train, review and draw, which is where the parallel loops are. */
const threaded = [
  'base',
  'evaluation',
  'validation',
  'review',
  'display',
  'compare',
  'study_files',
  'learn',
  'preference',
];

/**
 * cmake/sanitize.cmake joins sources into units, but for those listed in separate.txt. This lists what clashes.
 * @param {string} folder
 * @param {string[]} targets
 */
function compileInUnits(folder, targets) {
  const args = ['-C', folder, `-j${jobs}`, '-k0', ...targets];
  for (;;) {
    const { status, stdout } = spawnSync(join(prefix, 'bin/ninja'), args, {
      env: toolchainEnv,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
    if (status === 0) return;
    const clashing = [...stdout.matchAll(/^FAILED: .*?(\S+\/unity_\w+\.cxx)\.o/gm)].flatMap(([, unit]) => {
      const includes = readFileSync(join(folder, unit), 'utf8').matchAll(/#include "(.+)"/g);
      return clashingFiles(
        [...includes].map(([, file]) => file),
        stdout,
      );
    });
    if (clashing.length === 0) throw new StepError(stdout);
    console.error(`Compiling separately:\n  ${clashing.join('\n  ')}`);
    appendFileSync(join(folder, 'separate.txt'), `${clashing.join('\n')}\n`);
  }
}

await main(async () => {
  const kind = process.argv[2];
  if (!(kind in sanitizers)) throw new StepError('Say which sanitizer: address or thread.');
  await setUpToolchain();
  announce(`Building with -fsanitize=${sanitizers[kind]}`);
  const folder = `build/${kind}`;
  await configureNative(folder, [`-DPLAYHEAT_SANITIZE=${sanitizers[kind]}`, '-DCMAKE_UNITY_BUILD=ON']);
  const names = kind === 'thread' ? threaded : undefined;
  compileInUnits(join(root, folder), names?.map((name) => `${name}_test`) ?? ['tests/core/all', 'fuzz_test']);
  testCore(
    folder,
    {
      // The sanitizer can't see the locks inside DuckDB and Embree, which are not built with it.
      TSAN_OPTIONS: 'ignore_noninstrumented_modules=1 halt_on_error=1',
      UBSAN_OPTIONS: 'print_stacktrace=1',
    },
    names,
  );
});

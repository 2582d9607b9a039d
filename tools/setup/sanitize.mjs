// node tools/setup/sanitize.mjs address|thread [PROGRAM...]: the GoogleTest programs under sanitizers, in build/address or build/thread.
import { compile, configureNative, testCore } from './builds.mjs';
import { announce, main, StepError } from './shell.mjs';
import { setUpToolchain } from './toolchain.mjs';

/** @type {Record<string, string>} */
const sanitizers = { address: 'address,undefined,float-cast-overflow', thread: 'thread' };

/** Those that read users' files go under the address sanitizer, and those with parallel loops under the thread one. */
const programs = {
  address:
    'base table geometry import quake level floor review telemetry study study_files playtest gather formats fuzz',
  thread: 'base evaluation validation preference study_files',
};

await main(async () => {
  const kind = process.argv[2];
  if (kind !== 'address' && kind !== 'thread') throw new StepError('Say which sanitizer: address or thread.');
  await setUpToolchain();
  announce(`Building with -fsanitize=${sanitizers[kind]}`);
  const folder = `build/${kind}`;
  await configureNative(folder, [`-DPLAYHEAT_SANITIZE=${sanitizers[kind]}`]);
  const names = process.argv.length > 3 ? process.argv.slice(3) : programs[kind].split(' ');
  compile(
    folder,
    names.map((name) => `${name}_test`),
  );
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

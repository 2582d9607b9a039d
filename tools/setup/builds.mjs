import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import { clashingFiles } from './clashes.mjs';
import { announce, root, StepError } from './shell.mjs';
import { unlessDone } from './stamp.mjs';
import { prefix, runPackage, runTool, toolchainEnv, toolchainVersion } from './toolchain.mjs';
import { writeTypes } from './types.mjs';

/** A compiler with Eigen open can take a gigabyte. */
export const jobs = Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / 1.5e9)));

/**
 * @param {string} folder
 * @param {string[]} launcher What runs CMake, if anything.
 * @param {string[]} settings
 */
function configure(folder, launcher, settings) {
  const [tool, ...args] = [
    ...launcher,
    ...['cmake', '-S', root, '-B', folder, '-G', 'Ninja', `-DCMAKE_PREFIX_PATH=${prefix}`],
    `-DCMAKE_CXX_COMPILER_LAUNCHER=${join(prefix, 'bin/ccache')}`,
    `-DCMAKE_UNITY_BUILD=${process.env.PLAYHEAT_SEPARATE ? 'OFF' : 'ON'}`,
    ...settings,
  ];
  return unlessDone(join(root, folder, '.playheat-ready'), [toolchainVersion, ...args].join('\n'), () => {
    rmSync(join(root, folder, 'CMakeCache.txt'), { force: true });
    runTool(tool, args);
  });
}

/** @param {string[]} settings */
export function configureNative(folder = 'build', settings = []) {
  const compilers = [`-DCMAKE_C_COMPILER=${join(prefix, 'bin/cc')}`, `-DCMAKE_CXX_COMPILER=${join(prefix, 'bin/c++')}`];
  const linker = process.platform === 'linux' ? ['-DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld'] : [];
  return configure(folder, [], [...compilers, ...linker, ...settings]);
}

/** @param {string[]} settings */
export function configureWasm(folder = 'build/wasm', settings = []) {
  return configure(folder, ['emcmake'], ['-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=BOTH', ...settings]);
}

/**
 * cmake/units.cmake joins sources into units, but for those listed in separate.txt. This lists what clashes.
 * @param {string} folder
 * @param {string[]} targets
 */
export function compile(folder, targets) {
  const args = ['-C', folder, `-j${jobs}`, '-k0', ...targets];
  for (;;) {
    const options = { cwd: root, env: toolchainEnv, maxBuffer: 1 << 28 };
    const { status, stdout } = spawnSync(join(prefix, 'bin/ninja'), args, { ...options, encoding: 'utf8' });
    if (status === 0) return;
    const clashing = [...stdout.matchAll(/^FAILED: .*?(\S+\/unity_\w+\.cxx)\.o/gm)].flatMap(([, unit]) => {
      const includes = readFileSync(join(root, folder, unit), 'utf8').matchAll(/#include "(.+)"/g);
      const files = [...includes].map(([, file]) => file);
      return clashingFiles(files, stdout).map((file) => join(root, file));
    });
    if (clashing.length === 0) throw new StepError(stdout);
    appendFileSync(join(root, folder, 'separate.txt'), `${clashing.join('\n')}\n`);
  }
}

/** @param {...string} targets */
export async function buildNative(...targets) {
  announce('Building natively');
  await configureNative();
  compile('build', targets);
}

/** @param {...string} targets */
export async function buildWasm(...targets) {
  announce('Building for WebAssembly');
  await configureWasm();
  compile('build/wasm', targets);
  if (targets.includes('playheat')) await writeTypes();
}

/** dist/, and what it needs. */
export async function buildSite() {
  await buildWasm('playheat');
  announce('Building the page');
  runPackage('vite', ['build', 'web', '--logLevel', 'warn']);
}

/**
 * @param {string} folder
 * @param {Record<string, string>} settings
 * @param {string[]} [names] Of the only programs to run.
 */
export function testCore(folder, settings = {}, names) {
  announce(`Testing the core in ${folder}`);
  const only = names ? ['-R', `^(${names.join('|')})$`] : [];
  runTool('ctest', ['--test-dir', folder, `-j${jobs}`, '--output-on-failure', '--no-tests=error', ...only], {
    stdio: 'inherit',
    env: { ...toolchainEnv, ...settings },
  });
}

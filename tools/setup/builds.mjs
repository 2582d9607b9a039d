import { rmSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import { announce, root } from './shell.mjs';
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

export function configureWasm() {
  return configure('build/wasm', ['emcmake'], ['-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=BOTH']);
}

/**
 * @param {string} folder
 * @param {string[]} targets
 */
function compile(folder, targets) {
  runTool('ninja', ['-C', folder, `-j${jobs}`, ...targets]);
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

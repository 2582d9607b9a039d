import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fetchMicromamba, pinnedRelease, sha256 } from './micromamba.mjs';
import { setUpPackages } from './packages.mjs';
import { announce, onPath, root, run, StepError } from './shell.mjs';
import { unlessDone } from './stamp.mjs';

/** PLAYHEAT_TOOLCHAIN lets several checkouts share one. */
const folder = resolve(process.env.PLAYHEAT_TOOLCHAIN || join(root, '.toolchain'));
const specification = join(root, 'environment.yml');

export const sourceFolders = ['shared', 'tests', 'tools', 'wasm'];
export const prefix = join(folder, 'env');
const linters = join(folder, 'linters');

/**
 * Changes when an environment must be installed again. Conda writes its place into files, so a move counts.
 * @param {string} target
 * @param {string} pins
 */
const versionOf = (target, pins) => sha256(target + readFileSync(pins, 'utf8'));
export const toolchainVersion = versionOf(prefix, specification);

/** For the toolchain's programs only: it holds a Node.js of its own, which must not hide the user's. */
export const toolchainEnv = {
  CCACHE_DIR: join(folder, 'ccache'),
  // Paths under these are made relative, so checkouts that share a toolchain share its compiled objects.
  CCACHE_BASEDIR: [...sourceFolders, 'build'].map((name) => join(root, name)).join(delimiter),
  CCACHE_IGNOREOPTIONS: `-I${resolve(root)}`,
  CCACHE_NOHASHDIR: '1',
  CCACHE_DEPEND: '1',
  ...process.env,
  PATH: join(prefix, 'bin') + delimiter + process.env.PATH,
  CONDA_PREFIX: prefix,
};

/**
 * @param {string} name
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runTool(name, args, options) {
  run(join(prefix, 'bin', name), args, { env: toolchainEnv, ...options });
}

const [major, minor] = process.versions.node.split('.').map(Number);
/** For Vite, Vitest and ESLint. If it is not, the toolchain's Node.js installs and runs them. */
const nodeIsNewEnough = major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19);

/**
 * Runs a command of one of our npm packages.
 * @param {string} name
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runPackage(name, args, options) {
  const node = nodeIsNewEnough ? process.execPath : join(prefix, 'bin/node');
  run(node, [join(root, 'node_modules/.bin', name), ...args], options);
}

/**
 * @param {string} target
 * @param {string} pins
 * @param {string} what
 */
function install(target, pins, what) {
  return unlessDone(join(target, '.playheat-ready'), versionOf(target, pins), async () => {
    const release = pinnedRelease();
    announce(`Installing ${what} in ${folder}, once`);
    const installed = onPath('micromamba', 'mamba', 'conda');
    const installer = installed ?? (await fetchMicromamba(folder, release));
    const claim = join(folder, '.made-by-playheat');
    if (existsSync(target) && !existsSync(claim)) {
      throw new StepError(`${target} is in the way. Remove it, or set PLAYHEAT_TOOLCHAIN to another folder.`);
    }
    mkdirSync(folder, { recursive: true });
    writeFileSync(claim, '');
    // Packages already downloaded are in the installer's cache, and survive this.
    rmSync(target, { recursive: true, force: true });
    run(installer, ['env', 'create', '--prefix', target, '--file', pins], {
      env: {
        ...process.env,
        CONDA_ALWAYS_YES: 'true',
        MAMBA_ALWAYS_YES: 'true',
        ...(installed ? {} : { MAMBA_ROOT_PREFIX: join(folder, 'mamba') }),
      },
    });
  });
}

export const setUpToolchain = () => install(prefix, specification, 'the C++ and WebAssembly toolchain (about 3 GB)');
export const setUpLinters = () => install(linters, join(root, 'tools/setup/linters.yml'), 'the linters (about 1 GB)');
export const linter = (/** @type {string} */ name) => join(linters, 'bin', name);

export async function setUp() {
  if (major < 20) throw new StepError(`Playheat needs Node.js 20 or later. This is ${process.version}.`);
  await setUpToolchain();
  // Under an older Node.js, npm would leave out Vite's native parts as unsuited to it.
  setUpPackages(nodeIsNewEnough ? run : runTool);
}

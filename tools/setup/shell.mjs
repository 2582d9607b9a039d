import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure that the user can act on, and so is shown without a stack. */
export class StepError extends Error {}

/** @param {string} text */
export function announce(text) {
  console.error(`\n== ${text}`);
}

/** @param {string} file */
export function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * The first of the programs that is on PATH.
 * @param {...string} names
 */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/**
 * Runs a program in the checkout and throws if it fails. Its output goes to standard error, which leaves standard
 * output to results, such as those of `npm pack --json`.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const { error, status, signal } = spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status === 0) return;
  throw new StepError(
    `${[program, ...args.slice(0, 4)].join(' ')} failed: ${error?.message ?? signal ?? `status ${status}`}`,
  );
}

/**
 * Runs a script's work, and ends with a plain message if a step fails.
 * @param {() => unknown} work
 */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}

/**
 * False if there is no apt, if we are not root, or if it fails.
 * @param {...string} packages
 */
export function installedWithApt(...packages) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  try {
    run('apt-get', ['update'], { env });
    run('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], { env });
    return true;
  } catch {
    console.error(`apt could not install ${packages.join(' and ')}.`);
    return false;
  }
}

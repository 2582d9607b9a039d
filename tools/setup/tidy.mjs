// clang-tidy spends its time in library headers, so the sources of a target are checked as one unit that includes them.
import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { compile, configureNative, configureWasm, jobs } from './builds.mjs';
import { clashingFiles } from './clashes.mjs';
import { root, StepError } from './shell.mjs';
import { linter, prefix, sourceFolders, toolchainEnv } from './toolchain.mjs';

/** @typedef {{ directory: string, command: string, files: string[] }} Unit */

/**
 * @param {string} build
 * @param {string} moreFlags
 * @returns {{ directory: string, command: string, file: string }[]}
 */
function compileCommands(build, moreFlags) {
  /** @type {ReturnType<typeof compileCommands>} */
  const entries = JSON.parse(readFileSync(join(root, build, 'compile_commands.json'), 'utf8'));
  // What follows names the object and the source. The object's folder names the target.
  return entries.map((entry) => ({
    ...entry,
    command: entry.command.replace(/ -o (\S+?\.dir)\/.*/, ` ${moreFlags} -o $1`),
  }));
}

/** @param {string[]} files */
function unitsOf(files) {
  const wasmFlags = execFileSync(join(prefix, 'bin/em++'), ['-msimd128', '-fwasm-exceptions', '--cflags'], {
    env: toolchainEnv,
    encoding: 'utf8',
  });
  const commands = [
    // The toolchain's GCC looks here unasked, so CMake leaves it out.
    ...compileCommands('build/tidy/native', `-isystem "${join(prefix, 'include')}"`),
    ...compileCommands('build/tidy/wasm', wasmFlags.trim()),
  ];
  // What a build has found to clash would only fail here too, after a long wait.
  const list = join(root, 'build/separate.txt');
  const apart = existsSync(list) ? readFileSync(list, 'utf8').split('\n') : [];
  /** @type {Map<string, Unit>} */
  const units = new Map();
  for (const file of files) {
    const entry = commands.find((candidate) => candidate.file === file);
    if (!entry) throw new StepError(`${file} is in no CMake target.`);
    const key = `${entry.command} ${apart.includes(file)}`;
    units.set(key, { ...entry, files: [...(units.get(key)?.files ?? []), file] });
  }
  return [...units.values()].sort((a, b) => b.files.length - a.files.length);
}

/**
 * @param {Unit} unit
 * @param {string} folder
 * @returns {Promise<{ passed: boolean, output: string }>}
 */
function check({ directory, command, files }, folder) {
  const file = join(folder, 'unit.cpp');
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, files.map((source) => `#include "${source}"\n`).join(''));
  writeFileSync(
    join(folder, 'compile_commands.json'),
    JSON.stringify([{ directory, file, command: `${command} -c "${file}"` }]),
  );
  const ours = `^${root.replace(/[^\w/-]/g, '\\$&')}(${sourceFolders.join('|')})/`;
  const args = ['--quiet', '-p', folder, `--header-filter=${ours}`, file];
  return new Promise((resolve) => {
    execFile(linter('clang-tidy'), args, { env: toolchainEnv, maxBuffer: 1 << 28 }, (error, stdout, stderr) =>
      resolve({ passed: !error, output: stdout || stderr }),
    );
  });
}

/** @param {string[]} files */
export async function tidy(files) {
  // Only a build of separate sources says how each one is compiled.
  await configureNative('build/tidy/native', ['-DCMAKE_UNITY_BUILD=OFF']);
  await configureWasm('build/tidy/wasm', ['-DCMAKE_UNITY_BUILD=OFF']);
  for (const build of ['native', 'wasm']) compile(`build/tidy/${build}`, ['build.ninja']);
  const waiting = unitsOf(files);
  let failures = 0;
  /** @param {number} worker */
  const work = async (worker) => {
    for (let unit; (unit = waiting.shift());) {
      const { passed, output } = await check(unit, join(root, 'build/tidy', String(worker)));
      if (output.includes('[clang-diagnostic-error]') && unit.files.length > 1) {
        const apart = clashingFiles(unit.files, output);
        waiting.push({ ...unit, files: unit.files.filter((file) => !apart.includes(file)) }, { ...unit, files: apart });
        continue;
      }
      console.error(`${passed ? 'ok' : 'FAILED'}  ${relative(root, dirname(unit.files[0]))} (${unit.files.length})`);
      if (!passed) {
        console.error(output);
        failures++;
      }
    }
  };
  await Promise.all(Array.from({ length: jobs }, (_, worker) => work(worker)));
  if (failures > 0) throw new StepError(`clang-tidy found faults in ${failures} units.`);
}

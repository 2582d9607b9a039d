import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { setUpBlender } from '../../tools/setup/blender.mjs';

/** Runs one step of a script that is beside this file. */
export async function inBlender(script: string, step: string, folder: string) {
  const python = ['--python-exit-code', '1', '--python', join(import.meta.dirname, script)];
  // Debian's Blender takes its Python from PATH, where another may come first.
  const env = { ...process.env, PATH: `/usr/bin:${process.env.PATH}` };
  await promisify(execFile)(setUpBlender(), ['--background', '--factory-startup', ...python, '--', step, folder], {
    env,
  });
}

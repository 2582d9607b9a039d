import { announce, installedWithApt, onPath, StepError } from './shell.mjs';

/** Godot 3 with no window, for tests/blender: PLAYHEAT_GODOT, else the system's package. */
export function setUpGodot() {
  const found = process.env.PLAYHEAT_GODOT ?? onPath('godot3-server');
  if (found) return found;
  announce('Installing Godot for the tests');
  if (installedWithApt('godot3-server')) return 'godot3-server';
  throw new StepError('Godot 3 was not found. Install godot3-server, or set PLAYHEAT_GODOT.');
}

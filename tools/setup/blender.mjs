import { announce, installedWithApt, onPath, StepError } from './shell.mjs';

/** Blender for tests/blender: PLAYHEAT_BLENDER, else one on PATH, else the system's package. */
export function setUpBlender() {
  const found = process.env.PLAYHEAT_BLENDER ?? onPath('blender');
  if (found) return found;
  announce('Installing Blender for the tests');
  // Its glTF add-on needs NumPy, which the package only recommends.
  if (installedWithApt('blender', 'python3-numpy')) return 'blender';
  throw new StepError('Blender was not found. Install it, or set PLAYHEAT_BLENDER.');
}

import { createRequire } from 'node:module';
import { announce, installedWithApt, isProgram, onPath, StepError } from './shell.mjs';
import { runPackage } from './toolchain.mjs';

const usualPlaces = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/opt/google/chrome/chrome',
];

function lookForChromium() {
  const chosen = process.env.PLAYHEAT_CHROMIUM;
  if (chosen) {
    if (isProgram(chosen)) return chosen;
    throw new StepError(`PLAYHEAT_CHROMIUM is ${chosen}, which is not a program.`);
  }
  // Loaded late, because set-up imports this file before the packages are there.
  const downloaded = () => createRequire(import.meta.url)('playwright-core').chromium.executablePath();
  return (
    onPath('google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser') ??
    [...usualPlaces, downloaded()].find(isProgram)
  );
}

/**
 * The browser for the page's tests: PLAYHEAT_CHROMIUM, else one on PATH, in a usual place or downloaded by Playwright.
 * @returns {string}
 */
export function findChromium() {
  const found = lookForChromium();
  if (!found) throw new StepError('Chromium was not found. `npm test` installs it, or set PLAYHEAT_CHROMIUM.');
  return found;
}

export function setUpChromium() {
  if (lookForChromium()) return;
  announce('Installing Chromium for the tests');
  // Ubuntu has it only as a snap.
  if (installedWithApt('chromium')) return;
  runPackage('playwright-core', ['install', '--no-shell', 'chromium']);
}

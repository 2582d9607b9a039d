// Makes the pictures in docs/images from the built page and our own sample levels.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { startServer } from '../server/server.mjs';
import { findChromium } from '../setup/chromium.mjs';
import { softwareGraphics } from './graphics.mjs';
import { secondDraft, writeStudy } from './second-draft.mjs';

const root = resolve(import.meta.dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'playheat-pictures-'));
const server = await startServer({ site: join(root, 'dist'), store: join(scratch, 'links'), port: 0 });
const browser = await chromium.launch({ executablePath: findChromium(), args: softwareGraphics });
const page = await browser.newPage({ viewport: { width: 1200, height: 700 }, reducedMotion: 'reduce' });
page.setDefaultTimeout(180_000);

/** @param {(string | RegExp)[]} names */
async function press(...names) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).first().click();
}

/** @param {string} level */
async function painted(level) {
  await page.waitForFunction((name) => document.title.startsWith(name), level);
}

/** @param {string} name */
function save(name) {
  return page.screenshot({ path: join(root, `docs/images/${name}.jpg`), quality: name === 'hero' ? 80 : 62 });
}

/** @param {string} name */
async function capture(name) {
  await page.mouse.move(0, 0);
  await page.waitForSelector('main[aria-busy=false] .stage[data-drawn=true]');
  await save(name);
}

try {
  await page.goto(server.url);
  await painted('arena');
  await press('Dismiss the welcome');
  await capture('hero');

  await press('Open', /^First draft/);
  await painted('first-draft');
  await page.mouse.click(340, 300);
  await capture('inspect');

  await press('Close', /no way out/, 'Suggest a fix');
  await page.getByRole('button', { name: 'Done' }).waitFor();
  await capture('review');

  await press('Done', 'Show the whole level');
  const buffer = secondDraft();
  await page.setInputFiles('input[type=file]', { name: 'first-draft.glb', mimeType: 'model/gltf-binary', buffer });
  await press('Dismiss', 'Compare', 'Difference');
  await page.getByRole('region', { name: 'Summary' }).waitFor();
  await capture('compare');

  await press('This one', 'Playtest');
  writeStudy(join(scratch, 'scripted'));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Add a folder…')]);
  await chooser.setFiles(join(scratch, 'scripted'));
  await press('Show where players were', 'Dismiss');
  await capture('playtest');

  await page.getByLabel('Layer', { exact: true }).selectOption('enjoyment');
  await press('Teach', 'Train on this study');
  await page.getByText('In use here').waitFor();
  await capture('teach');

  await press('Make a playtest link', 'Whole link', 'Create the link');
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await page.setViewportSize({ width: 900, height: 420 });
  await press('Start walking');
  await page.waitForTimeout(1000);
  await save('tester');
} finally {
  await browser.close();
  await server.close();
  rmSync(scratch, { recursive: true });
}

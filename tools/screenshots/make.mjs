// Makes the pictures in docs/images from the built page and our own sample levels.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { arena } from '../samples/arena.mjs';
import { glbOf } from '../samples/glb.mjs';
import { startServer } from '../server/server.mjs';
import { findChromium } from '../setup/chromium.mjs';
import { softwareGraphics } from './graphics.mjs';

const root = resolve(import.meta.dirname, '../..');
const store = mkdtempSync(join(tmpdir(), 'playheat-pictures-'));
const server = await startServer({ site: join(root, 'dist'), store, port: 0 });
const browser = await chromium.launch({ executablePath: findChromium(), args: softwareGraphics });
const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, reducedMotion: 'reduce' });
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
async function capture(name) {
  await page.mouse.move(0, 0);
  await page.waitForSelector('main[aria-busy=false] .stage[data-drawn=true]');
  await page.screenshot({ path: join(root, `docs/images/${name}.jpg`), quality: name === 'hero' ? 85 : 72 });
}

try {
  await page.goto(server.url);
  await painted('arena');
  await press('Dismiss the welcome');
  await capture('hero');

  const walled = arena();
  walled.fill([-12, -11], [0, 3.5], [-16, 3]);
  const buffer = Buffer.from(glbOf(walled.nodes));
  await page.setInputFiles('input[type=file]', { name: 'arena-walled.glb', mimeType: 'model/gltf-binary', buffer });
  await painted('arena-walled');
  await press('Compare', 'Side by side', 'Show the whole level');
  await page.getByRole('region', { name: 'Summary' }).waitFor();
  await capture('compare');

  await press('Open', 'Three lanes');
  await painted('three-lanes');
  await page.getByRole('region', { name: 'Best regions' }).getByRole('button').first().click();
  await page.waitForTimeout(2000);
  await capture('inspect');

  await press('Open', 'Tower');
  await painted('tower');
  await press('Level', '2');
  await capture('slice');

  await press('Open', /^First draft/);
  await painted('first-draft');
  await press('Findings', /no way out/, 'Suggest a fix');
  await page.getByRole('button', { name: 'Done' }).waitFor();
  await capture('review');
} finally {
  await browser.close();
  await server.close();
  rmSync(store, { recursive: true });
}

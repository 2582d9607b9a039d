// FILE...: times a drop on the built page, from a static host that sends no special headers, on a first visit.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, parse } from 'node:path';
import { chromium } from 'playwright-core';
import { softwareGraphics } from '../screenshots/graphics.mjs';
import { findChromium } from '../setup/chromium.mjs';
import { root } from '../setup/shell.mjs';

const files = process.argv.slice(2);
/** @type {Record<string, string>} */
const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm' };
const server = createServer(({ url = '' }, response) => {
  readFile(join(root, 'dist', url)).then(
    (bytes) => response.setHeader('Content-Type', types[extname(url)] ?? 'application/octet-stream').end(bytes),
    () => response.writeHead(404).end(),
  );
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());

const browser = await chromium.launch({ executablePath: findChromium(), args: softwareGraphics });
// Few pixels, since drawing them in software is no part of what a user waits for.
const page = await browser.newPage({ deviceScaleFactor: 0.25, reducedMotion: 'reduce' });
page.setDefaultTimeout(600_000);
await page.goto(`http://127.0.0.1:${port}/index.html`);
await page.waitForSelector('main[aria-busy=false] .stage[data-drawn=true]');
// The time that it takes to reach for a file.
await page.waitForTimeout(3000);
const timing = await page.evaluateHandle(
  (name) => ({
    ms: new Promise((resolve) => {
      let start = 0;
      addEventListener('change', () => (start = performance.now()), true);
      const isDone = () => document.title.includes(name) && document.querySelector('main[aria-busy=false]');
      const observer = new MutationObserver(() => start && isDone() && resolve(performance.now() - start));
      observer.observe(document, { subtree: true, attributes: true, childList: true });
    }),
  }),
  parse(files[0]).name,
);
await page.setInputFiles('input[type=file]', files);
console.log(`drop_ms\t${await timing.evaluate(({ ms }) => ms)}`);
await browser.close();
server.close();

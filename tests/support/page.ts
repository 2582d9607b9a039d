// Drives the built page in Chromium, through what a user can see and do.
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium, type Browser, type BrowserContextOptions, type Page, type Worker } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { startServer } from '../../tools/server/server.mjs';
import { softwareGraphics } from '../../tools/screenshots/graphics.mjs';
import { findChromium } from '../../tools/setup/chromium.mjs';
import { loadPlayheat, type Evaluation, type EvaluationFile } from '../../wasm/api/index.ts';
import { root, scratchFolder } from './cli.ts';
import { hall, hallMarkers, objOf } from './hall.ts';

export const site = join(root, 'dist');
/** For expect.poll: a loaded machine can take this long to draw in software. */
export const patiently = { timeout: 120_000 };

/** A path, or a name with its contents. */
export type Dropped = string | [name: string, contents: string | Uint8Array];

export const hallFiles: Dropped[] = [
  ['hall.obj', objOf(hall)],
  ['hall.markers.csv', hallMarkers],
];

export class Visitor {
  readonly requests: string[] = [];

  constructor(readonly page: Page) {
    page.context().on('request', (request) => this.requests.push(request.url()));
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).click();
  }

  /** Until the work in hand is done and stored. */
  async idle() {
    await this.page.waitForSelector('body:not([data-saved=false]) main[aria-busy=false]', { state: 'attached' });
  }

  async sees(name: string) {
    await this.page.waitForFunction((name) => document.title.includes(name), name, { polling: 50 });
    await this.idle();
  }

  async drop(...dropped: Dropped[]) {
    const files = await Promise.all(
      dropped.map(async (file) => {
        const [name, contents] = typeof file === 'string' ? [basename(file), await readFile(file)] : file;
        return { name, base64: Buffer.from(contents).toString('base64') };
      }),
    );
    await this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const { name, base64 } of files) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      }
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
    await this.idle();
  }

  async type(label: string, text: string) {
    const box = this.page.getByLabel(label, { exact: true });
    await box.click();
    await box.press('Control+A');
    await this.page.keyboard.type(`${text}\n`);
  }

  /** A thread that is at work doesn't answer, and is left out. */
  async workers(name: string): Promise<Worker[]> {
    const workers = this.page.workers();
    const names = await Promise.all(
      workers.map((worker) => Promise.race([worker.evaluate(() => self.name), setTimeout(1000)])),
    );
    return workers.filter((_, i) => names[i] === name);
  }

  alert(): Promise<string> {
    return this.page.getByRole('alert').innerText();
  }

  text(region: string): Promise<string> {
    return this.page.getByRole('region', { name: region, exact: true }).innerText();
  }

  async download(...buttons: (string | RegExp)[]): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(...buttons)]);
    return readFile(await download.path());
  }

  /** What is on show, with the camera and notes, as the page exports it. */
  async evaluation(): Promise<Evaluation> {
    await this.idle();
    return (await loadPlayheat()).decodeEvaluation(await this.download('Export', /^Playheat file/));
  }

  /** With any earlier version and its comparison. */
  async file(): Promise<EvaluationFile> {
    await this.idle();
    return (await loadPlayheat()).decodeFile(await this.download('Export', /^Playheat file/));
  }

  async openTab(name: string) {
    await this.page.getByRole('navigation').getByRole('button', { name }).click();
  }

  /** Opens what is folded away under this title. */
  async unfold(title: string) {
    await this.page.locator('summary').getByText(title, { exact: true }).click();
  }

  /** In the share dialog. */
  async createLink(): Promise<string> {
    await this.press('Create the link');
    return this.page.getByLabel('Link', { exact: true }).inputValue();
  }

  /** Shares of the view's width and height, as a position in the window. */
  async spot(across: number, down: number): Promise<[number, number]> {
    const { x, y, width, height } = (await this.page.getByRole('application').boundingBox())!;
    return [x + across * width, y + down * height];
  }

  async click(across: number, down: number) {
    await this.page.mouse.click(...(await this.spot(across, down)));
  }

  async drag(from: [number, number], to: [number, number]) {
    await this.page.mouse.move(...(await this.spot(...from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.spot(...to)), { steps: 2 });
    await this.page.mouse.up();
  }

  /** The colours of a PNG, on a grid of 100 by 100, row by row. */
  colours(png: Buffer): Promise<number[][]> {
    return this.page.evaluate(async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const pen = new OffscreenCanvas(100, 100).getContext('2d', { willReadFrequently: true })!;
      pen.imageSmoothingEnabled = false;
      pen.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 100, 100);
      const { data } = pen.getImageData(0, 0, 100, 100);
      return Array.from({ length: 10_000 }, (_, i) => [...data.subarray(4 * i, 4 * i + 3)]);
    }, png.toString('base64'));
  }

  async viewColours(): Promise<number[][]> {
    await this.page.waitForSelector('.stage[data-drawn=true]');
    return this.colours(
      await this.page.screenshot({ clip: (await this.page.getByRole('application').boundingBox())! }),
    );
  }

  /** The share of the view that heat covers. */
  async heatShare(): Promise<number> {
    return (await this.viewColours()).filter(isHeat).length / 10_000;
  }
}

/** Walls, backdrop and controls are cool greys; heat is vivid, warm or very pale. */
export function isHeat([red, green, blue]: number[]): boolean {
  return Math.max(red, green, blue) - Math.min(red, green, blue) > 60 || red > blue + 4 || green > 215;
}

/** A browser and a server for the test file. Each visit has a fresh profile, and fails its test on an uncaught error. */
export function browse() {
  const store = scratchFolder();
  let browser: Browser;
  let server: Awaited<ReturnType<typeof startServer>>;
  beforeAll(async () => {
    server = await startServer({ site, store, port: 0 });
    browser = await chromium.launch({ executablePath: findChromium(), args: softwareGraphics });
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  async function arrive(options: BrowserContextOptions = {}): Promise<Visitor> {
    // A laptop's layout at a fraction of its pixels, which are what drawing in software pays for.
    const window = {
      viewport: { width: 1200, height: 720 },
      deviceScaleFactor: 0.25,
      reducedMotion: 'reduce' as const,
    };
    const context = await browser.newContext({ ...window, ...options });
    context.setDefaultTimeout(patiently.timeout);
    const errors: Error[] = [];
    context.on('weberror', (error) => errors.push(error.error()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    return new Visitor(await context.newPage());
  }

  async function visit(address = server.url, options?: BrowserContextOptions): Promise<Visitor> {
    const visitor = await arrive(options);
    await visitor.page.goto(address);
    return visitor;
  }

  /** Drops the files without waiting for the sample. */
  async function open(name: string, ...files: Dropped[]): Promise<Visitor> {
    const visitor = await visit();
    await visitor.drop(...files);
    await visitor.sees(name);
    return visitor;
  }

  return { arrive, visit, open, address: () => server.url };
}

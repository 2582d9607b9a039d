import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadPlayheat } from '../../wasm/api/index.ts';
import { hostedAt } from '../../web/src/links/links.ts';
import { playheat, root, scratchFolder } from '../support/cli.ts';
import { wholeLink } from '../support/links.ts';
import { browse, hallFiles, patiently, site, type Visitor } from '../support/page.ts';

const { open, visit, address } = browse();
const scratch = scratchFolder();
const markup = '<img src=x onerror=alert(1)> & co';

/** A plain web host that has the site under /studio/heat/, and what `hosted` gives at /level.playheat. */
async function staticHost(hosted?: () => Buffer | Promise<Buffer>): Promise<string> {
  const types: Record<string, string> = { '.js': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm' };
  const server = createServer(async ({ url = '' }, response) => {
    const path = /^\/studio\/heat\/(.*)/.exec(url)?.[1];
    const body =
      url === '/level.playheat'
        ? await hosted?.()
        : path !== undefined && (await readFile(join(site, path || 'index.html')).catch(() => undefined));
    response.writeHead(body ? 200 : 404, {
      'Content-Type': types[extname(url)] ?? 'text/html',
      'Access-Control-Allow-Origin': '*',
    });
    response.end(body || '');
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const originsOf = ({ requests }: Visitor) => new Set(requests.map((url) => new URL(url).origin));

test('each kind of link shows a fresh profile the same values, view and notes', async () => {
  const sender = await open('three-lanes', join(site, 'samples/three-lanes.glb'));
  await sender.page.getByLabel('Layer', { exact: true }).selectOption('traffic');
  await sender.page.getByRole('slider', { name: 'Slice by height' }).fill('40');
  await sender.press('Pin a note');
  await sender.click(0.5, 0.5);
  await sender.type('Note', markup);
  await sender.drag([0.6, 0.2], [0.7, 0.25]);
  const sent = await sender.evaluation();
  const file = await sender.download('Export', /^Playheat file/);
  const host = await staticHost(() => file);

  await sender.press('Share');
  const warnings = () => sender.page.getByRole('dialog').innerText();
  expect(await warnings()).toContain('The link contains the level');
  await expect.poll(warnings, patiently).toContain('works only on this computer');
  await sender.press('Short link');
  const short = await sender.createLink();
  expect(short.length).toBeLessThan(200);
  await sender.press('Hosted file');
  await sender.page.getByLabel('Address of the file').fill(`${host}/level.playheat`);
  const hosted = await sender.createLink();
  await sender.press('Whole link');
  await sender.page.getByLabel('Page that opens it').fill(`${host}/studio/heat/`);
  const whole = await sender.createLink();
  const ours = new URL(address()).origin;
  expect(originsOf(sender)).toEqual(new Set([ours]));

  for (const [link, origins] of [
    [whole, [host]],
    [short, [ours]],
    [hosted, [ours, host]],
  ] as const) {
    const receiver = await visit(link);
    await receiver.sees('three-lanes');
    expect(await receiver.evaluation()).toEqual(sent);
    expect(await receiver.text('Notes')).toContain(markup);
    expect(await receiver.heatShare()).toBeGreaterThan(0.05);
    expect(originsOf(receiver)).toEqual(new Set(origins));
    expect(receiver.requests.filter((url) => /\.(model|glb)$|\/x$/.test(url))).toEqual([]);
    await receiver.page.close();
  }

  await sender.press('Delete the link');
  await sender.button('Delete the link').waitFor({ state: 'detached' });
  expect(await (await visit(short)).alert()).toMatch(/has been deleted/);
});

test('a reload shows a hosted file as it is now, and a host that hangs can be given up on', async () => {
  const frozen = (name: string) => readFile(join(root, `tests/frozen/${name}.playheat`));
  let hosted = frozen('additive');
  const url = `${await staticHost(() => hosted)}/level.playheat`;
  const link = (await loadPlayheat()).writeLink(address(), hostedAt(url));
  const visitor = await visit(link);
  await visitor.sees('tower');
  await visitor.press('Plan');
  const reloaded = async () => {
    await visitor.idle();
    await visitor.page.reload();
    await visitor.sees('tower');
    const { card, view } = await visitor.evaluation();
    return [card.method, view!.mode];
  };
  expect(await reloaded()).toEqual(['additive', 'plan']);
  hosted = frozen('pre');
  expect(await reloaded()).toEqual(['pre', 'orbit']);

  hosted = new Promise(() => {});
  await Promise.all([visitor.page.waitForRequest(url), visitor.page.reload()]);
  await visitor.press('Cancel');
  await visitor.button('Choose a level…').waitFor();
});

test("the site works from a static host's subfolder, on every core, and says that short links need the server", async () => {
  const visitor = await visit(`${await staticHost()}/studio/heat/`);
  await visitor.sees('arena');
  const [worker] = await visitor.workers('main');
  const cores = await worker.evaluate(() => navigator.hardwareConcurrency);
  expect(await worker.evaluate(() => crossOriginIsolated)).toBe(cores > 1);
  expect(visitor.page.workers().length).toBe(Math.min(cores, 8));
  await visitor.press('Share', 'Short link');
  expect(await visitor.button('Create the link').isDisabled()).toBe(true);

  const withoutService = await visit(`${await staticHost()}/studio/heat/`, { serviceWorkers: 'block' });
  await withoutService.sees('arena');
  expect(withoutService.page.workers().length).toBe(1);
});

test("the command's link opens; a broken one says how it is broken, and shows nothing else", async () => {
  const file = join(scratch, 'tower.playheat');
  playheat('evaluate', join(site, 'samples/tower.glb'), '--out', file);
  const link = playheat('link', file, '--base', address()).stdout.trim();
  const visitor = await visit(link);
  await visitor.sees('tower');

  const middle = Math.floor(link.length / 2);
  const newer = (await readFile(file)).fill(9, 4, 5);
  for (const [broken, cause] of [
    [link.slice(0, 2000), /cut off/],
    [link.slice(0, middle) + (link[middle] === 'A' ? 'B' : 'A') + link.slice(middle + 1), /damaged/],
    [link.replace('#v1/', '#v2/'), /newer version/],
    [link + 'A'.repeat(1_000_000), /too large/],
    [wholeLink(newer, address()), /newer|damaged/],
  ] as const) {
    await visitor.page.goto(broken);
    await expect.poll(() => visitor.alert(), patiently).toMatch(cause);
    expect(await visitor.page.title()).toBe('Playheat');
    expect(await visitor.page.getByRole('application').isVisible()).toBe(false);
  }
  await visitor.page.reload();
  expect(await visitor.alert()).toMatch(/newer|damaged/);
});

test('a playtester paints without the prediction, and the designer scores the painting', async () => {
  const designer = await open('hall', ...hallFiles);
  const prediction = await designer.evaluation();
  await designer.press('Teach', 'Ask a playtester to paint', /^Send a blank painting/);
  const link = await designer.createLink();
  const playtester = await visit(link);
  await designer.press('Close');
  await playtester.sees('hall');
  expect(await playtester.evaluation()).toMatchObject({
    layers: [{ id: 'painting' }],
    regions: [],
    figures: [],
    paths: [],
  });

  await playtester.press('Plan');
  await playtester.drag([0.4, 0.4], [0.5, 0.6]);
  await playtester.press('Bad');
  await playtester.drag([0.7, 0.3], [0.7, 0.6]);
  await playtester.idle();
  await playtester.page.goto('about:blank');
  await playtester.page.goto(link);
  await playtester.sees('hall');
  const painted = await playtester.download('Save as a file');
  expect(await playtester.button('Score against the prediction').count()).toBe(0);

  const core = await loadPlayheat();
  const painting = core.decodeEvaluation(painted);
  expect(new Set(painting.layers[0].values)).toEqual(new Set([-1, 0, 1]));
  await designer.drop(['hall.painting.playheat', painted]);
  const shown = (await designer.text('Heat map accuracy')).match(/\d+(?=%)/g)!.map(Number);
  const { accuracy, chance } = core.scorePainting(prediction, painting);
  expect(Math.abs(shown[0] - 100 * accuracy)).toBeLessThan(2);
  expect(Math.abs(shown[1] - 100 * chance)).toBeLessThan(2);
  expect(await designer.button('Paint').getAttribute('aria-pressed')).toBe('false');
  await designer.press('Back to the prediction');
  expect((await designer.evaluation()).layers).toEqual(prediction.layers);
});

test('platformer levels are ranked, and shared like any evaluation', async () => {
  const sender = await visit();
  await sender.sees('arena');
  await sender.press('Open', 'Platformer levels');
  await sender.page.waitForFunction(() => !/^(arena · )?Playheat$/.test(document.title));
  await sender.press('Share');
  const receiver = await visit(await sender.createLink());
  await receiver.sees(await sender.page.title());
  const [sent, received] = await Promise.all(
    [sender, receiver].map(({ page }) => page.locator('.ranking').innerText()),
  );
  expect(received).toBe(sent);
  expect(sent).toMatch(/\d%/);
});

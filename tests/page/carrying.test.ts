// Links and files carry all that is on show.
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { loadPlayheat } from '../../wasm/api/index.ts';
import { command, playheat, root, scratchFolder } from '../support/cli.ts';
import { cluttered, hall, hallMarkers, objOf } from '../support/hall.ts';
import { browse, hallFiles, type Visitor } from '../support/page.ts';

const { arrive, open, visit, address } = browse();
const scratch = scratchFolder();
const core = await loadPlayheat();

function written(name: string, contents: string | Buffer): string {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

const [older, newer] = [hall, cluttered].map((boxes, i) => {
  written(`v${i}.markers.csv`, hallMarkers);
  return written(`v${i}.obj`, objOf(boxes));
});

async function openOffline(file: string, name: string): Promise<Visitor> {
  const visitor = await arrive({ offline: true });
  await visitor.page.goto(pathToFileURL(file).href);
  await visitor.sees(name);
  return visitor;
}

async function colouredLayerOf(visitor: Visitor): Promise<{ title: string; high: number }> {
  const glb = await visitor.download('Export', /^Coloured mesh/);
  return JSON.parse(glb.toString('utf8', 20, 20 + glb.readUInt32LE(12))).nodes[0].extras;
}

test('a link carries a comparison whole, and its receiver can compare another layer', async () => {
  const sender = await open('hall', ...hallFiles);
  await sender.drop(['hall.obj', objOf(cluttered)]);
  await sender.openTab('Compare');
  await sender.press('Difference', 'Cut away ceilings and near walls');
  await sender.page.getByLabel('Layer', { exact: true }).selectOption('traffic');
  await sender.press('Share');
  expect(await sender.page.getByRole('dialog').innerText()).toContain(
    'earlier version and the comparison are included',
  );
  const link = await sender.createLink();
  await sender.press('Close');
  const sent = await sender.file();
  expect(sent).toMatchObject({
    evaluation: { view: { layer: 'traffic', compare: 'difference', cutaway: false } },
    comparison: { layer: 'traffic', changed: true },
  });
  expect([sent.earlier!, sent.evaluation].map(({ mesh }) => mesh.indices.length / 36)).toEqual([5, 7]);

  const receiver = await visit(link);
  await receiver.sees('hall');
  await receiver.page.reload();
  await receiver.sees('hall');
  expect(await receiver.file()).toEqual(sent);
  for (const region of ['Summary', 'Legend']) expect(await receiver.text(region)).toBe(await sender.text(region));
  await receiver.page.getByLabel('Layer', { exact: true }).selectOption('exposure');
  expect((await colouredLayerOf(receiver)).title).toBe('Change in exposure');

  const onPhone = await visit(link, { viewport: { width: 390, height: 720 } });
  await onPhone.press('What changed');
  expect(await onPhone.text('Summary')).toBe(await sender.text('Summary'));

  await sender.press('This one', 'Findings');
  expect((await sender.file()).earlier).toBeUndefined();
});

test('a difference that is made from a received difference is the one exported', async () => {
  const out = join(scratch, 'difference.playheat');
  playheat('compare', older, newer, '--out', out);
  // As earlier releases sent one: a layer like any other.
  const plain = core.encodeEvaluation(core.decodeEvaluation(readFileSync(out)));
  const visitor = await open('v1', ['plain.playheat', plain]);
  await visitor.page.getByLabel('Layer', { exact: true }).selectOption('traffic');
  await visitor.openTab('Compare');
  const [chooser] = await Promise.all([
    visitor.page.waitForEvent('filechooser'),
    visitor.press('Choose the earlier version…'),
  ]);
  await chooser.setFiles(out);
  await visitor.press('Difference');
  expect((await colouredLayerOf(visitor)).title).toBe('Change in traffic');
  const [header, ...rows] = (await visitor.download('Export', /^Table/)).toString().trim().split('\n');
  expect(header.match(/difference/g)).toHaveLength(1);
  expect(new Set(rows.map((row) => row.split(',').at(-1)))).toEqual(new Set(['0']));
});

test('the HTML file opens offline as it was seen, asks for nothing, and keeps text as text', async () => {
  const markup = '</title></script><img src=x onerror=alert(1)>&amp;$&';
  const name = markup.replaceAll('/', '');
  const sender = await open(name, [`${name}.obj`, objOf(hall)], ['markers.csv', hallMarkers]);
  await sender.press('Pin a note');
  await sender.click(0.45, 0.5);
  await sender.type('Note', markup);
  const sent = await sender.file();
  const file = written('sent.html', await sender.download('Share', 'Save the HTML file'));

  const receiver = await openOffline(file, name);
  expect(await receiver.file()).toEqual(sent);
  expect(await receiver.text('Notes')).toContain(markup);
  expect(await receiver.heatShare()).toBeGreaterThan(0.2);
  await receiver.drop(hallFiles[0]);
  expect(await receiver.alert()).toMatch(/shows one result.*hall\.obj/);
  expect(receiver.requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([pathToFileURL(file).href]);

  const html = core.writePage(readFileSync(join(root, 'dist/viewer.html'), 'utf8'), markup, new Uint8Array(9));
  const unscripted = await visit(pathToFileURL(written('broken.html', html)).href, { javaScriptEnabled: false });
  expect(await unscripted.page.title()).toBe(`${markup} · Playheat`);
  await receiver.page.goto(unscripted.page.url());
  expect(await receiver.alert()).toMatch(/This file: /);
});

test('a playtester paints in an HTML file, and finds their work after a reload', async () => {
  const designer = await open('hall', ...hallFiles);
  const blank = await designer.download('Teach', 'Ask a playtester to paint', /^Send a blank/, 'Save the HTML file');
  await designer.press('Close');
  const playtester = await openOffline(written('blank.html', blank), 'hall');
  await playtester.drag([0.4, 0.4], [0.5, 0.5]);
  await playtester.idle();
  await playtester.page.reload();
  await playtester.sees('hall');
  await designer.drop(['ada.playheat', await playtester.download('Save as a file')]);
  expect(await designer.text('Heat map accuracy')).toContain('which is the version that was painted');
});

test("the command's HTML file shows the layer or comparison asked for; a command with no viewer says so", async () => {
  const out = join(scratch, 'report.html');
  playheat('evaluate', older, '--layer', 'walking_time', '--fit-scale', '--out', out);
  const visitor = await openOffline(out, 'v0');
  expect(await visitor.text('Legend')).toContain('Walking time');
  expect((await colouredLayerOf(visitor)).high).toBeLessThan(10);
  expect(await visitor.heatShare()).toBeGreaterThan(0.2);

  const { summary } = JSON.parse(playheat('compare', older, newer, '--json', '--out', out).stdout);
  await visitor.page.reload();
  await visitor.sees('v1');
  expect((await visitor.text('Summary')).split(/\n+/).slice(1)).toEqual(summary);

  cpSync(command, join(scratch, 'bare/bin/playheat'));
  mkdirSync(join(scratch, 'bare/share/playheat'), { recursive: true });
  symlinkSync(join(root, 'models'), join(scratch, 'bare/share/playheat/models'));
  const bare = spawnSync(join(scratch, 'bare/bin/playheat'), ['evaluate', older, '--out', out], { encoding: 'utf8' });
  expect([bare.status, bare.stderr]).toEqual([1, expect.stringContaining("built without the page's viewer")]);
});

test('the dialog offers first what will work, and says where a link of its length fits', async () => {
  const visitor = await open('hall', ...hallFiles);
  const adviceFor = async (length: number) => {
    await visitor.page.getByLabel('Page that opens it').fill('https://studio.example/');
    const spare = length - (await visitor.createLink()).length;
    await visitor.page.getByLabel('Page that opens it').fill(`https://studio.example/${'a'.repeat(spare)}`);
    expect(await visitor.createLink()).toHaveLength(length);
    return visitor.page.getByRole('dialog').getByRole('status').innerText();
  };
  await visitor.press('Share');
  const buttons = await visitor.page.getByRole('dialog').getByRole('button').allInnerTexts();
  expect(buttons.filter(Boolean)[0]).toBe('Save the HTML file');
  await visitor.press('Hosted file');
  await visitor.page.getByLabel('Address of the file').fill('https://studio.example/hall.playheat');
  expect(await adviceFor(2000)).toMatch(/fits in chat, Outlook and Jira\.$/);
  expect(await adviceFor(11_001)).toMatch(/fits in Jira\. Too long for chat and Outlook/);
  expect(await adviceFor(32_768)).toMatch(/address bar\. Too long for chat, Outlook and Jira/);

  // The same server, as a colleague would reach it. The browser is answered from here, and contacts nobody.
  const colleague = await arrive({ offline: true });
  await colleague.page.context().route('http://studio.example/**', async (route) => {
    const url = address() + new URL(route.request().url()).pathname.slice(1);
    const response = await fetch(url, { method: route.request().method() });
    const headers = Object.fromEntries([...response.headers].filter(([name]) => /content-type|playheat/.test(name)));
    await route.fulfill({ headers, body: Buffer.from(await response.arrayBuffer()) });
  });
  await colleague.page.goto('http://studio.example/');
  await colleague.sees('arena');
  await colleague.press('Share');
  await colleague.page.getByRole('button', { name: 'Short link', pressed: true }).waitFor();
});

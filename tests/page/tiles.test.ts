import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPlayheat } from '../../wasm/api/index.ts';
import { playheat, root, scratchFolder } from '../support/cli.ts';
import { browse, patiently, type Dropped, type Visitor } from '../support/page.ts';

const { open, visit, address } = browse();
const scratch = scratchFolder();
const samples = join(root, 'web/src/samples');
const orchard = readFileSync(join(samples, 'orchard-run.txt'), 'utf8');
const ruins = readFileSync(join(samples, 'crowded-ruins.txt'), 'utf8');

const namesOn = ({ page }: Visitor) => page.locator('.tile-level h3').allInnerTexts();
const scoresOn = async ({ page }: Visitor) =>
  (await page.locator('.tile-level .score').allInnerTexts()).map((score) => Number(score.replace('−', '-')));
const chancesOn = ({ page }: Visitor) => page.locator('.chances strong').allInnerTexts();

test("the samples get the command's scores and strips, and a link shows them without the model", async () => {
  const file = join(scratch, 'samples.playheat');
  playheat('prefer', 'rank', '--levels', samples, '--out', file);
  const { levels } = (await loadPlayheat()).decodeRanking(readFileSync(file));

  const sender = await open('orchard-run', ['crowded-ruins.txt', ruins], ['orchard-run.txt', orchard]);
  expect(await namesOn(sender)).toEqual(levels.map(({ level }) => level.name));
  expect(await scoresOn(sender)).toEqual(levels.map(({ score }) => expect.closeTo(score, 2)));
  const chance = Math.round(100 / (1 + Math.exp(levels[1].score - levels[0].score)));
  expect(await chancesOn(sender)).toEqual([`${chance}%`, `${100 - chance}%`]);
  const raising = await sender.page
    .locator('.part')
    .evaluateAll((parts) => parts.map((part) => part.classList.contains('raises')));
  expect(raising).toEqual(levels.flatMap(({ strip }) => Array.from(strip, (effect) => effect > 0)));
  await sender.page.getByLabel('Second level').selectOption('0');
  expect(await chancesOn(sender)).toEqual(['50%', '50%']);

  await sender.press('Share', 'Whole link', 'Create the link');
  const receiver = await visit(await sender.page.getByLabel('Link', { exact: true }).inputValue());
  await receiver.sees('orchard-run');
  expect(await chancesOn(receiver)).toEqual(['50%', '50%']);
  expect(await receiver.text('Ranking')).toBe(await sender.page.locator('[aria-label=Ranking]').innerText());
  expect(
    receiver.requests.filter((url) => url.includes('.model') || !url.startsWith(new URL(address()).origin)),
  ).toEqual([]);

  await receiver.press('Open', 'Platformer levels');
  await receiver.drop(file);
  await expect.poll(() => scoresOn(receiver), patiently).toEqual(await scoresOn(sender));
});

test('an unknown tile is named, and a legend, a model and many levels then work', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const visitor = await open(markup, [`${markup}.txt`, orchard.replace(/[^\nX]/g, '-')]);
  expect(await namesOn(visitor)).toEqual([markup]);
  const plain = await scoresOn(visitor);

  const foreign: Dropped = ['foreign.txt', orchard.replace(/[^\nX]/g, '.').replaceAll('X', '=')];
  await visitor.drop(foreign);
  expect(await visitor.alert()).toContain('foreign.txt: line 1, column 1: "." is not a known tile');
  await visitor.drop(foreign, ['legend.json', '{"empty": ".", "ground": "="}']);
  await visitor.sees('foreign');
  expect(await scoresOn(visitor)).toEqual(plain);

  const many = Array.from({ length: 22 }, (_, i): Dropped => [`copy-${i + 10}.txt`, i % 2 ? orchard : ruins]);
  await visitor.drop(...many, join(root, 'tests/frozen/preference-similarity.model'));
  await visitor.sees('copy-11 and 21 more');
  expect(await visitor.page.locator('.tiles').innerText()).toContain('has not been shown to beat a coin toss');
  await visitor.press('Show more (2 left)');
  expect(await namesOn(visitor)).toHaveLength(22);
});

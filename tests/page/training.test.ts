import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPlayheat } from '../../wasm/api/index.ts';
import { playheat, scratchFolder } from '../support/cli.ts';
import { browse, hallFiles } from '../support/page.ts';

const scratch = scratchFolder();
const { open } = browse();

test('a dropped study trains as it does in the command, and its heat is used on other levels', async () => {
  const study = join(scratch, 'ours');
  playheat('example', study);
  for (const map of [4, 5, 6]) rmSync(join(study, `levels/simulated_${map}.obj`));
  writeFileSync(join(study, 'feelings.csv'), 'playthrough,time,feeling,note\nsimulated-00001,9,1,<b>Airy</b>\n');
  const levels = ['obj', 'markers.csv'].map((ending) => join(study, `levels/simulated_1.${ending}`));
  const visitor = await open('simulated_1', ...levels);
  await visitor.openTab('Teach');
  const [chooser] = await Promise.all([visitor.page.waitForEvent('filechooser'), visitor.press('Choose a study…')]);
  await chooser.setFiles(study);
  await visitor.press('Train on this study');
  const model = await visitor.download('Save the model');
  expect(await visitor.text('Train')).toMatch(/Better than chance[^]*Scores high: .*wide open[^]*Simulated/);
  expect(await visitor.text('Testers’ notes')).toContain('<b>Airy</b>');

  playheat('train', study, '--out', join(scratch, 'ours.model'));
  const core = await loadPlayheat();
  const { held_out, ...card } = core.describeModel(readFileSync(join(scratch, 'ours.model'))).card;
  expect(core.describeModel(model).card).toMatchObject({ ...card, marks: 1, held_out: { plainly: held_out.plainly } });

  await visitor.drop(...hallFiles);
  await visitor.sees('hall');
  await visitor.page.reload();
  await visitor.sees('hall');
  expect((await visitor.evaluation()).card.study).toBe('ours');
});

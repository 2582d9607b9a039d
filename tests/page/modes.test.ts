import { expect, test } from 'vitest';
import { browse, hallFiles, patiently, type Dropped } from '../support/page.ts';

const { open, visit } = browse();
const markers: Dropped = [
  'hall.markers.csv',
  'kind,x,y,z,name,team\nspawn,3,0,17,,attackers\nspawn,27,0,17,,defenders\nobjective,25,0,4,A,\n',
];

test('the mode is inferred and can be set, and that lasts through a reload and in a link', async () => {
  const visitor = await open('hall', hallFiles[0], markers);
  await visitor.press('Level');
  const choice = visitor.page.getByRole('combobox', { name: 'Played as' });
  expect(await choice.locator('option:checked').textContent()).toBe('Attack (auto)');
  expect(await visitor.page.locator('.legend').textContent()).not.toContain('stars');

  await choice.selectOption('flag');
  await visitor.page.getByText('Not fitted to any play.').waitFor();
  await visitor.idle();
  await visitor.page.reload();
  await expect.poll(async () => (await visitor.evaluation()).mode, patiently).toBe('flag');

  await visitor.press('Share');
  const recipient = await visit(await visitor.createLink());
  await recipient.sees('hall');
  await recipient.press('Level');
  await recipient.page.getByText('Not fitted to any play.').waitFor();
});

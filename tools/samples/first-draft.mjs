import { Blockout } from './blockout.mjs';

/** King of the hill, with three faults for docs/guide.md to cure: a pit, spawns face to face, and a one-sided rifle. */
export function firstDraft() {
  const level = new Blockout();
  level.fill([-26, 26], [-4, 4], [-14, 14]);
  level.fence([-26, 26], [4, 10], [-14, 14], 1);
  level.carve([-9, 9], [0, 4], [-13, 13]);
  level.carve([-5, 5], [-2.5, 0], [-5, 5]);
  level.mark('objective_hill', [0, -2.5, 0]);
  level.twice('x', (copy) => {
    level.carve([17, 25], [0, 4], [-11, 11]);
    level.carve([9, 17], [0, 4], [-2, 2]);
    level.carve([9, 17], [0, 4], [7, 11]);
    level.carve([9, 17], [0, 4], [-11, -7]);
    level.block([4, 0, 9], 2, 2);
    level.block([4, 0, -9], 2, 2);
    level.mark(`spawn_${copy ? 'red' : 'blue'}`, [23, 0, 0]);
  });
  level.mark('item_sniper_rifle', [-13, 0, 9]);
  return level;
}

import { Blockout } from './blockout.mjs';

/** A campaign: in at the gate, across a guarded yard, up to the key on the lookout, and out through the locked hall. */
export function outpost() {
  const level = new Blockout();
  level.fill([-33, 33], [-1, 5], [-19, 19]);
  level.fence([-33, 33], [5, 12], [-19, 19], 1);

  level.carve([-32, -24], [0, 5], [8, 18]);
  level.carve([-24, -18], [0, 5], [14, 17]);
  level.carve([-21, -18], [0, 5], [4, 17]);
  level.mark('player_start', [-29, 0, 11]);
  level.mark('item_pistol', [-22, 0, 15.5]);

  level.carve([-21, 3], [0, 5], [-8, 8]);
  level.block([-15, 0, 3], 2, 2);
  level.block([-11, 0, -3], 2.5, 2.25);
  level.fill([-7, -6], [0, 1.25], [1, 6]);
  level.column([-2, 0, -2], 1.1, 5);
  level.mark('enemy_guard_1', [-9, 0, -6]);
  level.mark('enemy_guard_2', [0, 0, 5]);

  // The lookout is a loop: up the stairs, and down by a drop into the yard.
  level.carve([-21, -17], [0, 5], [-18, -8]);
  level.stairs([-21, -17], [0, 2.5], [-14, -9], '-z');
  level.fill([-21, -17], [0, 2.5], [-18, -14]);
  level.carve([-17, 3], [2.5, 5], [-18, -11]);
  level.carve([-1, 3], [2.5, 5], [-11, -8]);
  level.block([-9, 2.5, -15.5], 2, 1.75);
  level.mark('enemy_sniper', [-4, 2.5, -13]);
  level.mark('item_health_1', [-13, 2.5, -17]);
  level.mark('key_gold', [0, 2.5, -16]);

  level.carve([3, 9], [0, 5], [2, 5]);
  level.prop('door_locked_gold', [
    [5.8, 6.2],
    [0, 5],
    [2, 5],
  ]);
  level.carve([9, 27], [0, 5], [-10, 12]);
  for (const x of [14, 22]) for (const z of [-4, 6]) level.column([x, 0, z], 1.2, 5);
  level.fill([16.5, 19.5], [0, 1.25], [0.5, 1.5]);
  level.mark('item_shotgun', [10.5, 0, 3]);
  level.mark('enemy_guard_3', [24, 0, 9]);
  level.mark('enemy_guard_4', [18, 0, -7]);
  level.mark('enemy_captain', [25, 0, -2]);
  level.carve([23, 26], [0, 5], [-18, -10]);
  level.carve([23, 32], [0, 5], [-18, -14]);
  level.mark('exit', [30, 0, -16]);
  return level;
}

import type { Vector3 } from 'three';
import type { Vec3 } from '../../../wasm/api/types.ts';
import type { Shown } from './types.ts';
import { cellWidth, neighbours } from './floor.ts';
import { pointAt, raised } from './frame.ts';
import { floorBeneath, wallBetween } from './picking.ts';

export interface Footing {
  point: number;
  feet: Vec3;
}

/** Along the floor's own walks, which is what takes a walker through doors and keeps them off walls. */
function stepped(shown: Shown, { point, feet }: Footing, x: number, z: number): Footing | undefined {
  const { floor, player } = shown.evaluation;
  const goal = { x: feet.x + x, y: feet.y, z: feet.z + z };
  const miss = (other: number) => {
    const centre = pointAt(floor.points, other);
    return Math.max(Math.abs(centre.x - goal.x), Math.abs(centre.z - goal.z)) / cellWidth(floor, other);
  };
  const nearest = neighbours(floor, point).reduce((best, next) => (miss(next) < miss(best) ? next : best), point);
  if (miss(nearest) > 0.62) return undefined;
  const height = floor.points[3 * nearest + 1];
  const ground = floorBeneath(shown, { ...goal, y: height })?.at.y ?? height;
  return { point: nearest, feet: { ...goal, y: Math.abs(ground - height) < player.height / 2 ? ground : height } };
}

/** Off a ledge, or up on to one that the player could jump. */
function hopped(shown: Shown, { feet }: Footing, direction: Vector3): Footing | undefined {
  const { player, floor } = shown.evaluation;
  const top = raised(feet, player.jump_height + 0.05);
  const ahead = direction
    .clone()
    .setLength(2 * player.radius + floor.spacing)
    .add(top);
  const landing = wallBetween(shown, top, ahead) ? undefined : floorBeneath(shown, ahead);
  if (!landing || wallBetween(shown, ahead, raised(landing.at, 0.05))) return undefined;
  return Math.abs(landing.at.y - feet.y) > player.step_height ? { point: landing.point, feet: landing.at } : undefined;
}

/** Where a walker ends up after trying to go `way` over the ground, sliding along whatever is in it. */
export function walked(shown: Shown, from: Footing, way: Vector3): Footing {
  const steps = Math.ceil(way.length() / (shown.evaluation.floor.spacing / 3));
  const { x, z } = way.clone().divideScalar(steps);
  let footing = from;
  for (let step = 0; step < steps; ++step) {
    footing =
      stepped(shown, footing, x, z) ??
      hopped(shown, footing, way) ??
      stepped(shown, footing, x, 0) ??
      stepped(shown, footing, 0, z) ??
      footing;
  }
  return footing;
}

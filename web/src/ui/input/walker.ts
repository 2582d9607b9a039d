import { Vector3 } from 'three';
import type { Vec3 } from '../../../../wasm/api/types.ts';
import { nearestPoint } from '../../space/floor.ts';
import { raised } from '../../space/frame.ts';
import { plain } from '../../space/framing.ts';
import { walked } from '../../space/walking.ts';
import { state, update } from '../../state/store.ts';
import type { Place, Pose } from '../../state/types.ts';
import { stage } from '../../view/stage.ts';

const up = new Vector3(0, 1, 0);
const turnRadiansPerSecond = 1.8;

function standing(feet: Vec3, gaze: Vector3): Pose {
  const target = raised(feet, state.shown!.evaluation.player.eye_height);
  return { target, eye: plain(new Vector3().subVectors(target, gaze)) };
}

function currentGaze(): Vector3 {
  const { eye, target } = stage.pose();
  return new Vector3().subVectors(target, eye);
}

/** How a touch screen walks. */
export function strideTo({ at }: Place) {
  update({ pose: standing(at, currentGaze()) });
}

/** Each of the three is -1, 0 or 1. */
export function walk(forward: number, right: number, turnLeft: number, seconds: number) {
  const shown = state.shown!;
  if (!shown.drawing) return;
  const { floor, player } = shown.evaluation;
  const gaze = currentGaze().applyAxisAngle(up, turnLeft * turnRadiansPerSecond * seconds);
  const ahead = gaze.clone().setY(0).normalize();
  const way = ahead.clone().cross(up).multiplyScalar(right).addScaledVector(ahead, forward);
  const feet = raised(stage.pose().target, -player.eye_height);
  const footing = walked(shown, { feet, point: nearestPoint(floor, feet) }, way.setLength(player.speed * seconds));
  stage.moveTo(standing(footing.feet, gaze));
}

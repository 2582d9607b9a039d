// Where the camera goes. Yaws are in the level's frame, in which `heading` is the file's own north-up view.
import { Box3, MathUtils, Spherical, Vector3 } from 'three';
import type { Evaluation, Vec3 } from '../../../wasm/api/types.ts';
import type { Mode, Pose, Shown } from './types.ts';
import { neighbours, nearestPoint, spreadSample } from './floor.ts';
import { distance, pointAt, raised } from './frame.ts';

/** From straight down. Not 0, at which the camera would lose its heading. */
export const planTilt = 0.001;
const orbitTilt = 0.8;
/** A walker's camera turns about a target this close. */
const walkReach = 0.05;

/** In degrees, top to bottom. A narrow window gets a taller view, so that it shows as much from side to side. */
export function fieldOfView(mode: Mode, aspect: number): number {
  const half =
    Math.tan(MathUtils.degToRad(mode === 'walk' ? 34 : 15)) * Math.max(1, (mode === 'walk' ? 0.7 : 1.1) / aspect);
  return 2 * MathUtils.radToDeg(Math.atan(half));
}

export function plain({ x, y, z }: Vec3): Vec3 {
  return { x, y, z };
}

function lookingAt(target: Vec3, range: number, tilt: number, yaw: number): Pose {
  return { target: plain(target), eye: plain(new Vector3().setFromSphericalCoords(range, tilt, yaw).add(target)) };
}

function anglesOf({ eye, target }: Pose): Spherical {
  return new Spherical().setFromVector3(new Vector3().subVectors(eye, target));
}

/** A few thousand of the floor's points, or before there is a floor, of the vertices that aren't far-off strays. */
function findLandmarks({ evaluation: { floor, mesh }, drawing }: Shown): Vector3[] {
  if (drawing) {
    const framed = new Box3().setFromPoints([drawing.framed.low, drawing.framed.high] as Vector3[]);
    return spreadSample(floor.points, 4000).map((point) => framed.clampPoint(point, point));
  }
  const sample = spreadSample(mesh.vertices, 4000);
  const usual = Float64Array.from(sample, (point) => point.length()).sort()[Math.floor(0.8 * sample.length)];
  return sample.filter((point) => point.length() <= 4 * usual);
}

const landmarks = new WeakMap<Evaluation, Vector3[]>();

/** The closest view from this direction that holds all of `points`. */
function enclosing(points: Vector3[], tilt: number, yaw: number, aspect: number, margin: number, parallel: boolean) {
  const back = new Vector3().setFromSphericalCoords(1, tilt, yaw);
  const right = new Vector3(Math.cos(yaw), 0, -Math.sin(yaw));
  const up = back.clone().cross(right);
  const slope = Math.tan(MathUtils.degToRad(fieldOfView('orbit', aspect) / 2));
  const depths = points.map((point) => point.dot(back));
  const middle = (Math.min(...depths) + Math.max(...depths)) / 2;
  const target = back.clone().multiplyScalar(middle);
  let range = 0;
  // The shares leave room for the controls that float over the view.
  for (const [axis, spread] of [
    [right, slope * aspect * 0.9],
    [up, slope * 0.8],
  ] as const) {
    const widening = depths.map((depth) => margin + (parallel ? 0 : (depth - middle) * spread));
    const high = Math.max(...points.map((point, i) => point.dot(axis) + widening[i]));
    const low = Math.min(...points.map((point, i) => point.dot(axis) - widening[i]));
    target.addScaledVector(axis, (low + high) / 2);
    range = Math.max(range, (high - low) / 2 / spread);
  }
  return lookingAt(target.addScaledVector(up, -0.06 * slope * range), range, tilt, yaw);
}

/** The whole level. Stacked storeys are seen more from the side, so that the upper don't cover the lower. */
export function overview(shown: Shown, mode: Mode, aspect: number): Pose {
  const { evaluation, drawing } = shown;
  const { frame, player } = evaluation;
  const points = landmarks.get(evaluation) ?? findLandmarks(shown);
  landmarks.set(evaluation, points);
  if (mode === 'plan') return enclosing(points, planTilt, frame.heading, aspect, player.height, true);
  const tilt = MathUtils.lerp(orbitTilt, 1.12, MathUtils.smoothstep(drawing?.storeys.stacked ?? 0, 0.25, 0.5));
  const views = [0.5, -0.5, Math.PI / 2 - 0.5, Math.PI / 2 + 0.5].map((turn) =>
    enclosing(points, tilt, frame.heading + turn, aspect, 1.8 * player.height, false),
  );
  return views.reduce((best, view) => (anglesOf(view).radius < 0.93 * anglesOf(best).radius ? view : best));
}

/** At eye height over the floor nearest to `place`, facing along the longest straight walk from there. */
export function standingAt({ floor, player }: Evaluation, place: Vec3): Pose {
  const start = nearestPoint(floor, place);
  const feet = pointAt(floor.points, start);
  const walkAlong = (yaw: number) => {
    let point = start;
    for (let steps = 1; steps < 200; ++steps) {
      const goal = lookingAt(feet, -steps * floor.spacing, Math.PI / 2, yaw).eye;
      const miss = (other: number) => distance({ ...pointAt(floor.points, other), y: feet.y }, goal);
      point = neighbours(floor, point).reduce((best, next) => (miss(next) < miss(best) ? next : best), point);
      if (miss(point) > floor.spacing) return steps;
    }
    return Infinity;
  };
  const walks = Array.from({ length: 16 }, (_, i) => walkAlong((i * Math.PI) / 8));
  const yaw = (walks.indexOf(Math.max(...walks)) * Math.PI) / 8;
  return lookingAt(raised(feet, player.eye_height), walkReach, 1.42, yaw);
}

/** `place` from close by, keeping the camera's direction where the mode allows. */
export function closeUp(evaluation: Evaluation, mode: Mode, from: Pose, place: Vec3): Pose {
  if (mode === 'walk') return standingAt(evaluation, place);
  const { phi, theta } = anglesOf(from);
  return lookingAt(place, 45 * evaluation.player.height, Math.min(phi, 1), theta);
}

/** The same place at the same scale, from above or at a slant. */
export function tilted({ frame }: Evaluation, mode: Mode, from: Pose): Pose {
  const { radius } = anglesOf(from);
  if (mode === 'plan') return lookingAt(from.target, radius, planTilt, frame.heading);
  return lookingAt(from.target, radius, orbitTilt, frame.heading + 0.5);
}

/** Part of the way from one pose to another, swinging round the target. */
export function between(from: Pose, to: Pose, share: number): Pose {
  const [a, b] = [from, to].map(anglesOf);
  const turn = MathUtils.euclideanModulo(b.theta - a.theta + Math.PI, 2 * Math.PI) - Math.PI;
  const target = new Vector3().lerpVectors(from.target, to.target, share);
  const range = MathUtils.lerp(a.radius, b.radius, share);
  return lookingAt(target, range, MathUtils.lerp(a.phi, b.phi, share), a.theta + turn * share);
}

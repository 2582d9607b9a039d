// Moving about the level, and looking at one place of it.
import { Sphere, Vector3 } from 'three';
import type { Evaluation, Vec3 } from '../../../wasm/api/types.ts';
import { nearestPoint } from '../space/floor.ts';
import { distance, pointAt, raised } from '../space/frame.ts';
import { closeUp, plain, standingAt, tilted } from '../space/framing.ts';
import { pickFloor, rayFrom } from '../space/picking.ts';
import { currentEvaluation, currentMarkers } from '../state/derived.ts';
import { state, update, updateLook } from '../state/store.ts';
import type { Mode, Place } from '../state/types.ts';
import { isOnPhone } from '../view/element.ts';
import { anchorOf } from '../view/pins.ts';
import { stage } from '../view/stage.ts';
import { call } from '../worker/client.ts';
import { complain } from './task.ts';

/** The inspected place; else what the camera has been turned on; else a spawn. */
function placeToWalkFrom(): Vec3 {
  const spawn = currentMarkers().find(({ kind }) => kind === 'spawn');
  const watched = state.pose && pickFloor(state.shown!, stage.rayAt(stage.centre()), state.look.slice);
  return state.place?.at ?? watched?.at ?? (spawn ? anchorOf(state.shown!, spawn) : stage.pose().target);
}

export function setMode(mode: Mode) {
  const evaluation = state.shown?.evaluation;
  if (!evaluation || mode === state.look.mode || (mode === 'walk' && !currentEvaluation())) return;
  if (mode === 'walk') {
    update({ pose: standingAt(evaluation, placeToWalkFrom()), place: undefined });
    stage.element.focus();
  } else if (state.pose) {
    const from = state.look.mode === 'walk' ? closeUp(evaluation, mode, state.pose, state.pose.target) : state.pose;
    update({ pose: tilted(evaluation, mode, from) });
  }
  updateLook({ mode });
}

/** The slice that `flyTo` set, as against one of the user's own. */
let slicedForPlace: number | undefined;

export function showWholeLevel() {
  update({ pose: undefined });
  if (state.look.slice === slicedForPlace) updateLook({ slice: undefined });
  if (state.look.mode === 'walk') updateLook({ mode: 'orbit' });
}

/** Slices off whatever storey would be in the way. */
export function flyTo(place: Vec3) {
  const { evaluation } = state.shown!;
  const { mode, slice } = state.look;
  const pose = closeUp(evaluation, mode, stage.pose(), place);
  update({ pose });
  if (mode === 'walk') return;
  const seen = pickFloor(state.shown!, rayFrom(pose.eye, place));
  const covered = seen !== undefined && distance(seen.at, place) > evaluation.player.height && seen.at.y > place.y;
  if (covered) updateLook({ slice: (slicedForPlace = place.y + 0.8 * evaluation.player.height) });
  else if (slice !== undefined && (slice < place.y || slice === slicedForPlace)) updateLook({ slice: undefined });
}

/** Flies to `place`, but stays far enough back to show `others` too. */
export function showAll(place: Vec3, others: Vec3[]) {
  flyTo(place);
  if (state.look.mode === 'walk') return;
  const { center, radius } = new Sphere().setFromPoints([place, ...others].map((each) => new Vector3().copy(each)));
  const back = new Vector3().subVectors(state.pose!.eye, state.pose!.target);
  update({ pose: { eye: plain(back.clampLength(3.2 * radius, Infinity).add(center)), target: plain(center) } });
}

let castingIn: Evaluation | undefined;

async function castSightRays(evaluation: Evaluation, eye: Vec3): Promise<Float32Array> {
  const { mesh, player } = evaluation;
  // The worker keeps the mesh, unless it has been replaced since.
  const kept = castingIn === evaluation && (await call('sightRays', undefined, eye, player));
  castingIn = evaluation;
  return kept && kept.length > 0 ? kept : call('sightRays', mesh, eye, player);
}

export function inspect(place?: Place) {
  const evaluation = currentEvaluation();
  update({ place });
  if (place && isOnPhone()) update({ panelOpen: false });
  if (!place || !evaluation || state.look.mode === 'walk') return;
  castSightRays(evaluation, raised(place.at, evaluation.player.eye_height)).then((rays) => {
    if (state.place === place) update({ place: { ...place, rays } });
  }, complain);
}

/** Flies to a region, and inspects it. */
export function visit(centre: Vec3) {
  const { floor, player } = state.shown!.evaluation;
  const point = nearestPoint(floor, centre);
  const at = pointAt(floor.points, point);
  flyTo(centre);
  // A comparison's regions may lie on another grid.
  const isReached = distance(at, centre) < player.height && Math.abs(at.y - centre.y) < player.height / 3;
  inspect(isReached ? { point, at } : { at: centre });
}

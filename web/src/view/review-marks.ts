// Findings, their evidence, the ruler and a box's handles. Like the pins, they are flat, and show through walls.
import { Vector3, type Camera } from 'three';
import type { Evidence, Vec3 } from '../../../wasm/api/types.ts';
import { handlesOf, type Handle } from '../space/boxes.ts';
import { pointAt } from '../space/frame.ts';
import { isBox } from '../space/marker-edits.ts';
import { currentPick, currentReview, currentRuler } from '../state/derived.ts';
import { state } from '../state/store.ts';
import { teamColour, teamKey } from './colours.ts';
import { icons } from './icons.ts';
import { accent, disc, ink, spotOf, teamsOf, type Pane, type Spot } from './pins.ts';

export type HandlePin = Spot & { handle: Handle };
type Pen = CanvasRenderingContext2D;

const severityColours = { error: '#ff7a7a', warning: '#ffc76b', off: '' };

/** Adds the part of a line that is in front of the camera. */
function trace(path: Path2D, { scene, viewport }: Pane, camera: Camera, places: Vec3[]) {
  const seen = places.map((place) =>
    scene.localToWorld(new Vector3().copy(place)).applyMatrix4(camera.matrixWorldInverse),
  );
  const nearest = -0.1;
  const inFront = seen.flatMap((point, i) => {
    const last = seen[i - 1];
    const crosses = last && last.z > nearest !== point.z > nearest;
    const cut = crosses ? [last.clone().lerp(point, (nearest - last.z) / (point.z - last.z))] : [];
    return point.z > nearest ? cut : [...cut, point.clone()];
  });
  for (const [i, point] of inFront.entries()) {
    const { x, y } = point.applyMatrix4(camera.projectionMatrix);
    path[i === 0 ? 'moveTo' : 'lineTo'](
      viewport.left + ((x + 1) * viewport.width) / 2,
      ((1 - y) * viewport.height) / 2,
    );
  }
}

function drawEvidence(pen: Pen, pane: Pane, camera: Camera, { kind, points, team }: Evidence) {
  const places = Array.from({ length: Math.floor(points.length / 3) }, (_, i) => pointAt(points, i));
  const pairs = places.flatMap((place, i) => (i % 2 === 1 ? [[places[i - 1], place]] : []));
  const rectangle = ([a, b]: Vec3[]) => [a, { ...a, x: b.x }, b, { ...a, z: b.z }, a];
  const path = new Path2D();
  for (const line of { route: [places], sight: pairs, area: pairs.map(rectangle) }[kind])
    trace(path, pane, camera, line);
  pen.save();
  if (kind === 'area') {
    Object.assign(pen, { fillStyle: `${accent}70`, shadowColor: ink, shadowBlur: 6 }).fill(path);
  } else {
    const teams = teamsOf(pane.markers);
    const colour = kind === 'sight' ? '#fff' : teams.includes(teamKey(team)) ? teamColour(team, teams) : accent;
    Object.assign(pen, { lineCap: 'round', lineJoin: 'round' }).setLineDash(kind === 'sight' ? [6, 8] : []);
    Object.assign(pen, { strokeStyle: ink, lineWidth: 5.5 }).stroke(path);
    Object.assign(pen, { strokeStyle: colour, lineWidth: 3 }).stroke(path);
  }
  pen.restore();
}

function evidenceOnShow(): Evidence[] {
  const picked = currentPick();
  if (!picked) return currentRuler()?.result?.evidence ?? [];
  if ('evidence' in picked) return picked.evidence;
  if ('route' in picked) return [picked.route];
  const points = Float32Array.from(currentReview()!.pacing.flatMap(({ at }) => [at.x, at.y, at.z]));
  return [{ kind: 'route', points, team: '' }];
}

export function drawReview(pen: Pen, pane: Pane, camera: Camera) {
  const [picked, ruler] = [currentPick(), currentRuler()];
  pen.save();
  pen.beginPath();
  pen.rect(pane.viewport.left, 0, pane.viewport.width, pane.viewport.height);
  pen.clip();
  for (const evidence of evidenceOnShow()) drawEvidence(pen, pane, camera, evidence);
  pen.restore();
  for (const place of [ruler?.from, ruler?.to, picked && 'event' in picked ? picked.at : undefined]) {
    const spot = place && spotOf(pane, camera, place);
    if (spot) disc(pen, spot, 6, '#fff', ink);
  }
  for (const finding of state.tab === 'findings' ? (currentReview()?.findings ?? []) : []) {
    const spot = spotOf(pane, camera, finding.at);
    if (!spot || finding.dismissed !== undefined) continue;
    // Beside the place, where the pin of a marker may be.
    const radius = finding === picked ? 11 : 8;
    const centre = { x: spot.x + radius + 5, y: spot.y - radius - 5 };
    disc(pen, centre, radius, severityColours[finding.severity], ink);
    pen.save();
    pen.transform(radius / 9, 0, 0, radius / 9, centre.x - (12 * radius) / 9, centre.y - (12 * radius) / 9);
    Object.assign(pen, { strokeStyle: ink, lineWidth: 2, lineCap: 'round' }).stroke(new Path2D(icons.error));
    pen.restore();
  }
}

/** Returns where they went, for the pointer to find them. */
export function drawHandles(pen: Pen, pane: Pane, camera: Camera): HandlePin[] {
  const marker = state.selectedMarker;
  if (!marker || !isBox(marker) || !state.source) return [];
  return handlesOf(pane.scene.shown.evaluation.frame, marker).flatMap((handle) => {
    const spot = spotOf(pane, camera, handle.place);
    // From straight above, the top can't be raised, and would hide the box's pin.
    if (!spot || (handle.moves.length === 1 && state.look.mode === 'plan')) return [];
    disc(pen, spot, 4.5, accent, ink);
    return [{ ...spot, handle }];
  });
}

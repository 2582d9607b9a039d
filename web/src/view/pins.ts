// Markers, notes and the like, drawn flat over the level, so that they stay sharp and cost no WebGL frame.
import { MathUtils, Vector3, type Camera } from 'three';
import type { Marker, Note, Vec3 } from '../../../wasm/api/types.ts';
import { distance, raised, toLevel } from '../space/frame.ts';
import { floorBeneath, pickFloor, rayFrom, wallBetween } from '../space/picking.ts';
import { hasTwoEnds, isBox, isEdit } from '../space/marker-edits.ts';
import { state } from '../state/store.ts';
import type { Shown } from '../state/types.ts';
import { groupColours, teamColour, teamKey } from './colours.ts';
import type { Viewport } from './compositor.ts';
import { icons } from './icons.ts';
import type { LevelScene } from './level-scene.ts';
import type { Play } from './play-marks.ts';

export interface Pane {
  scene: LevelScene;
  viewport: Viewport;
  markers: Marker[];
  play?: Play;
}

/** In CSS pixels of the canvas. */
export interface Spot {
  x: number;
  y: number;
}

export type MarkerPin = Spot & { marker: Marker };
type Label = Spot & { words: string; width: number };

export const ink = '#11141b';
export const accent = '#4be3c2';
/** Telling whether a pin is behind something takes a ray. */
export const maxTestedPins = 300;
const anchors = new WeakMap<Shown, WeakMap<Marker, Vec3>>();

export function fontOf(size: number, weight = 500): string {
  return `${weight} ${size}px ${getComputedStyle(document.body).fontFamily}`;
}

/** Where a marker shows in the level's frame: a box's middle, or the floor that a point drops to. */
export function anchorOf(shown: Shown, marker: Marker): Vec3 {
  const known = anchors.get(shown) ?? new WeakMap<Marker, Vec3>();
  let anchor = known.get(marker);
  if (!anchor) {
    const at = isBox(marker) ? new Vector3().lerpVectors(marker.at, marker.to, 0.5) : marker.at;
    anchor = toLevel(shown.evaluation.frame, at);
    if (!hasTwoEnds(marker)) anchor = floorBeneath(shown, anchor)?.at ?? anchor;
    anchors.set(shown, known.set(marker, anchor));
  }
  return anchor;
}

export function spotOf({ scene, viewport }: Pane, camera: Camera, place: Vec3): Spot | undefined {
  const point = scene.localToWorld(new Vector3().copy(place));
  if (state.look.mode !== 'walk' && point.y > (state.look.slice ?? Infinity)) return undefined;
  const { x, y, z } = point.project(camera);
  if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1) return undefined;
  return { x: viewport.left + ((x + 1) * viewport.width) / 2, y: ((1 - y) * viewport.height) / 2 };
}

/** Pins shrink with distance, up to a point, so that they don't bury a large level. */
function scaleAt({ scene, viewport }: Pane, camera: Camera, place: Vec3): number {
  const centre = scene.localToWorld(new Vector3().copy(place));
  const beside = new Vector3(0, scene.shown.evaluation.player.height, 0).applyQuaternion(camera.quaternion).add(centre);
  const pixels = ((beside.project(camera).y - centre.project(camera).y) * viewport.height) / 2;
  return MathUtils.clamp(pixels / 17, 0.6, 1);
}

/** A pin under another storey is faint, and a walker doesn't see through walls. */
export function opacityOf({ scene }: Pane, camera: Camera, place: Vec3): number {
  const eye = scene.worldToLocal(camera.position.clone());
  const head = raised(place, scene.shown.evaluation.player.height / 3);
  if (state.look.mode === 'walk') return wallBetween(scene.shown, eye, head) ? 0 : 1;
  const cover = pickFloor(scene.shown, rayFrom(head, eye), state.look.slice);
  return cover && distance(cover.at, place) > scene.shown.evaluation.player.height ? 0.3 : 1;
}

export function disc(pen: CanvasRenderingContext2D, { x, y }: Spot, radius: number, fill: string, stroke: string) {
  Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: 1.5 });
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}

export const teamsOf = (markers: Marker[]) =>
  [...new Set(markers.map(({ team }) => teamKey(team)))].filter(Boolean).sort();

export function drawMarker(pen: CanvasRenderingContext2D, spot: Spot, marker: Marker, teams: string[], scale: number) {
  const colour = marker.team.trim()
    ? teamColour(marker.team, teams)
    : marker.kind === 'objective'
      ? '#ffd84d'
      : '#e9edf5';
  const radius = scale * (marker.kind === 'item' ? 3.2 : marker.kind === 'objective' ? 11 : 9);
  if (marker === state.selectedMarker) disc(pen, spot, radius + 5, '#4be3c255', accent);
  if (marker.kind === 'item') return disc(pen, spot, radius, colour, ink);
  disc(pen, spot, radius, ink, marker.team || marker.kind === 'objective' ? colour : ink);
  pen.save();
  pen.translate(spot.x, spot.y);
  pen.scale(radius / 16, radius / 16);
  pen.translate(-12, -12);
  Object.assign(pen, { strokeStyle: colour, lineWidth: 2.6, lineCap: 'round', lineJoin: 'round' });
  pen.stroke(new Path2D(icons[marker.kind]));
  pen.restore();
}

function labelOf(pen: CanvasRenderingContext2D, text: string) {
  const letters = [...text.replace(/\s+/g, ' ').slice(0, 80)];
  const words = letters.length > 38 ? `${letters.slice(0, 37).join('')}…` : letters.join('');
  return { words, width: pen.measureText(words).width + 16 };
}

function drawLabel(pen: CanvasRenderingContext2D, { x, y, words, width }: Label, fill: string) {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - 12, width, 24, 6);
  pen.fill();
  pen.fillStyle = ink;
  pen.fillText(words, x, y + 0.5);
}

/** Returns where the markers went, for the pointer to find them. */
export function drawPins(pen: CanvasRenderingContext2D, pane: Pane, camera: Camera, isCurrent: boolean): MarkerPin[] {
  const { markers, scene, viewport, play } = pane;
  const teams = teamsOf(markers);
  const pins: MarkerPin[] = [];
  for (const marker of markers.toSorted((a, b) => Number(b.kind === 'item') - Number(a.kind === 'item'))) {
    const anchor = anchorOf(scene.shown, marker);
    const spot = spotOf(pane, camera, anchor);
    const scale = scaleAt(pane, camera, anchor);
    const isDetail = isBox(marker) || (marker.kind === 'item' && scale < 0.7);
    const isInHand = state.tool === 'markers' || (state.tool === 'edits' && isEdit(marker));
    if (isDetail && !isInHand && marker !== state.selectedMarker) continue;
    const opacity = spot && markers.length <= maxTestedPins ? opacityOf(pane, camera, anchor) : 1;
    if (!spot || opacity === 0) continue;
    pen.globalAlpha = marker === state.selectedMarker ? 1 : opacity;
    drawMarker(pen, spot, marker, teams, scale);
    pins.push({ ...spot, marker });
  }

  Object.assign(pen, { globalAlpha: 1, font: fontOf(12.5, 600), textAlign: 'center', textBaseline: 'middle' });
  const group = play?.group;
  if (viewport.left > 0 || !isCurrent || group !== undefined) {
    const { name } = scene.shown.evaluation;
    const version = isCurrent ? `After: ${name}` : `Before: ${state.beforeTitle ?? name}`;
    const [caption, fill] =
      group === undefined ? [version, '#e9edf5'] : [play!.report.groups[group].title, groupColours[group]];
    drawLabel(pen, { x: viewport.left + viewport.width / 2, y: 28, ...labelOf(pen, caption) }, fill);
    pen.fillStyle = '#ffffff22';
    pen.fillRect(viewport.left - 1, 0, 1, viewport.height);
  }
  if (!isCurrent) return [];

  const start = state.newMarker.start && spotOf(pane, camera, state.newMarker.start);
  if (start) disc(pen, start, 6, accent, ink);
  drawNotes(pen, pane, camera, state.notes, '#ffe9a3');
  return pins;
}

export function drawNotes(pen: CanvasRenderingContext2D, pane: Pane, camera: Camera, notes: Note[], colour: string) {
  const labels: (Label & { opacity: number })[] = [];
  for (const { at, text } of notes) {
    const spot = spotOf(pane, camera, at);
    const opacity = spot && opacityOf(pane, camera, at);
    if (!opacity) continue;
    // A note rises on its stalk until it is clear of the others.
    const label = { x: spot.x, y: spot.y - 30, opacity, ...labelOf(pen, text) };
    const covers = ({ x, y, width }: Label) =>
      Math.abs(x - label.x) < (width + label.width) / 2 && Math.abs(y - label.y) < 26;
    while (label.y > 26 && labels.some(covers)) label.y -= 13;
    labels.push(label);
    Object.assign(pen, { globalAlpha: opacity, fillStyle: ink });
    pen.fillRect(spot.x - 1, label.y, 2, spot.y - label.y);
    disc(pen, spot, 3.5, colour, ink);
  }
  for (const label of labels) drawLabel(Object.assign(pen, { globalAlpha: label.opacity }), label, colour);
  pen.globalAlpha = 1;
}

// What testers marked, drawn flat over the level while the Teach tab is open.
import type { Camera } from 'three';
import type { Mark } from '../../../wasm/api/types.ts';
import { spreadSample } from '../space/floor.ts';
import { distance, pointAt, toLevel } from '../space/frame.ts';
import { state } from '../state/store.ts';
import { answersAt, pickedAnswer } from '../state/teaching.ts';
import { droppedStudy, trained } from '../state/training.ts';
import { icons } from './icons.ts';
import { disc, drawNotes, ink, spotOf, type Pane } from './pins.ts';

export const feelingColour = (feeling: number) => (feeling > 0 ? '#5fe08d' : feeling < 0 ? '#ff7b8a' : '#ffe9a3');
export const feelingIcon = (feeling: number) => (feeling > 0 ? 'liked' : feeling < 0 ? 'disliked' : 'note');
/** More would hide the level. The tab lists them all. */
const maxLabels = 8;

/** Of a dropped study, once training has laid them on the floor. */
function marksOfStudy(): Pick<Mark, 'at' | 'feeling' | 'note'>[] {
  const { name, frame } = state.shown!.evaluation;
  const marks = (droppedStudy.value && trained.value?.marks) ?? [];
  return marks
    .filter(({ map }) => map.toLowerCase() === name.toLowerCase())
    .map((mark) => ({ ...mark, at: toLevel(frame, mark.at) }));
}

/** The picked one, or else all. */
function answersOnShow() {
  if (state.tab !== 'teach' || state.painting || !state.shown) return { marks: [] };
  const all = answersAt(state.shown.evaluation.stamp);
  const picked = all.find(({ id }) => id === pickedAnswer.value);
  return {
    picked: picked?.answer,
    marks: picked?.answer.marks ?? [...all.flatMap(({ answer }) => answer.marks), ...marksOfStudy()],
  };
}

export const marksOnShow = () => answersOnShow().marks;

export function drawAnswers(pen: CanvasRenderingContext2D, pane: Pane, camera: Camera) {
  const { picked, marks } = answersOnShow();
  if (picked) {
    for (const [places, feeling] of [[picked.good, 1] as const, [picked.bad, -1] as const]) {
      const spots = spreadSample(places, 3000).flatMap((place) => spotOf(pane, camera, place) ?? []);
      for (const spot of spots) disc(pen, spot, 3, feelingColour(feeling), ink);
    }
    const { speed } = pane.scene.shown.evaluation.player;
    const path = new Path2D();
    for (let i = 0, joined = false; i < picked.track.length / 3; ++i) {
      const spot = spotOf(pane, camera, pointAt(picked.track, i));
      // A second's run in a quarter of one is a teleport.
      joined &&= distance(pointAt(picked.track, i), pointAt(picked.track, i - 1)) < speed;
      if (spot) path[joined ? 'lineTo' : 'moveTo'](spot.x, spot.y);
      joined = spot !== undefined;
    }
    Object.assign(pen, { lineJoin: 'round', strokeStyle: ink, lineWidth: 4 }).stroke(path);
    Object.assign(pen, { strokeStyle: '#ffffff', lineWidth: 1.6 }).stroke(path);
  }
  const notes = marks.filter(({ note }) => note).map(({ at, note }) => ({ at, text: note }));
  drawNotes(pen, pane, camera, notes.slice(-maxLabels), '#e9edf5');
  for (const { at, feeling } of marks) {
    const spot = feeling !== 0 && spotOf(pane, camera, at);
    if (!spot) continue;
    disc(pen, spot, 9, feelingColour(feeling), ink);
    pen.save();
    pen.transform(0.55, 0, 0, 0.55, spot.x - 6.6, spot.y - 6.6);
    Object.assign(pen, { lineWidth: 2.6, lineJoin: 'round' }).stroke(new Path2D(icons[feelingIcon(feeling)]));
    pen.restore();
  }
}

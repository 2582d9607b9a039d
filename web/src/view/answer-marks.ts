// What testers marked, on show while the Teach tab is open.
import type { Camera } from 'three';
import type { Mark } from '../../../wasm/api/types.ts';
import { toLevel } from '../space/frame.ts';
import { state } from '../state/store.ts';
import { answersAt, pickedAnswer } from '../state/teaching.ts';
import { droppedStudy, trained } from '../state/training.ts';
import { feelingColour } from './colours.ts';
import { icons } from './icons.ts';
import { disc, drawNotes, ink, maxTestedPins, opacityOf, spotOf, type Pane, type Spot } from './pins.ts';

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
export function answersOnShow() {
  if (state.tab !== 'teach' || state.painting || !state.shown) return { marks: [] };
  const all = answersAt(state.shown.evaluation.stamp);
  const picked = all.find(({ id }) => id === pickedAnswer.value);
  return {
    picked: picked?.answer,
    marks: picked?.answer.marks ?? [...all.flatMap(({ answer }) => answer.marks), ...marksOfStudy()],
  };
}

export const marksOnShow = () => answersOnShow().marks;

function drawMark(pen: CanvasRenderingContext2D, spot: Spot, feeling: number, opacity: number) {
  pen.save();
  pen.globalAlpha = opacity;
  disc(pen, spot, 9, feelingColour(feeling), ink);
  pen.transform(0.55, 0, 0, 0.55, spot.x - 6.6, spot.y - 6.6);
  Object.assign(pen, { lineWidth: 2.6, lineJoin: 'round' }).stroke(new Path2D(icons[feelingIcon(feeling)]));
  pen.restore();
}

export function drawAnswers(pen: CanvasRenderingContext2D, pane: Pane, camera: Camera) {
  const marks = marksOnShow();
  const drawMarks = (some: typeof marks) => {
    for (const { at, feeling } of some) {
      const spot = feeling !== 0 && spotOf(pane, camera, at);
      if (spot) drawMark(pen, spot, feeling, marks.length <= maxTestedPins ? opacityOf(pane, camera, at) : 1);
    }
  };
  // A note lies over the other marks, and its stalk under its own.
  const labelled = marks.filter(({ note }) => note).slice(-maxLabels);
  drawMarks(marks.filter((mark) => !labelled.includes(mark)));
  const notes = labelled.map(({ at, note }) => ({ at, text: note }));
  drawNotes(pen, pane, camera, notes, '#e9edf5');
  drawMarks(labelled);
}

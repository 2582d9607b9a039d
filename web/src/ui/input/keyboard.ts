import { inspect, setMode, showWholeLevel } from '../../actions/looking.ts';
import { deleteMarker } from '../../actions/markers.ts';
import { chosenLayer } from '../../state/derived.ts';
import { redo, undo } from '../../state/history.ts';
import { state, update, updateLook } from '../../state/store.ts';
import { openHelp } from '../help.tsx';
import { nudgeSlice, stepStorey } from '../../actions/slicing.ts';
import { stage } from '../../view/stage.ts';
import { useTool } from './tools.ts';
import { walk } from './walker.ts';

/** By position, so that they sit together on any layout. */
const movingKeys = new Set(['KeyW', 'KeyA', 'KeyS', 'KeyD', 'ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight']);
const held = new Set<string>();

function stepLayer(step: number) {
  const ids = state.shown!.evaluation.layers.map(({ id }) => id);
  updateLook({ layer: ids.at((ids.indexOf(chosenLayer()?.id ?? '') + step) % ids.length) ?? state.look.layer });
}

const shortcuts = new Map<string, () => void>([
  ['1', () => setMode('orbit')],
  ['2', () => setMode('plan')],
  ['3', () => setMode('walk')],
  ['f', showWholeLevel],
  ['l', () => stepLayer(1)],
  ['L', () => stepLayer(-1)],
  ['p', () => updateLook({ paths: !state.look.paths })],
  ['[', () => nudgeSlice(-1)],
  [']', () => nudgeSlice(1)],
  ['{', () => stepStorey(-1)],
  ['}', () => stepStorey(1)],
  ['+', () => zoom(0.8)],
  ['=', () => zoom(0.8)],
  ['-', () => zoom(1.25)],
  ['?', openHelp],
  ['Delete', deleteSelection],
  ['Backspace', deleteSelection],
  ['Escape', escape],
]);

function zoom(factor: number) {
  if (state.look.mode !== 'walk') stage.rig.controls.dollyIn(factor);
}

function deleteSelection() {
  if (state.selectedMarker && state.source) deleteMarker(state.selectedMarker);
}

function escape() {
  inspect(undefined);
  update({ picked: undefined, ruler: undefined });
  update({ selectedMarker: undefined, message: undefined, newMarker: { ...state.newMarker, start: undefined } });
}

function move(seconds: number) {
  const axis = (plus: string, minus: string) => Number(held.has(plus)) - Number(held.has(minus));
  const [forward, right] = [axis('KeyW', 'KeyS'), axis('KeyD', 'KeyA')];
  const [up, left] = [axis('ArrowUp', 'ArrowDown'), axis('ArrowLeft', 'ArrowRight')];
  const { controls } = stage.rig;
  if (state.look.mode === 'walk') return walk(Math.sign(forward + up), right, left, seconds);
  if (state.look.mode === 'plan') return controls.pan(500 * seconds * (left - right), 500 * seconds * (forward + up));
  controls.pan(-500 * seconds * right, 500 * seconds * forward);
  controls.rotateLeft(1.5 * seconds * left);
  controls.rotateUp(seconds * up);
}

function keepMoving(since: number) {
  requestAnimationFrame(() => {
    if (held.size === 0 || !state.shown) return;
    const now = performance.now();
    move(Math.min(0.2, (now - since) / 1000));
    keepMoving(now);
  });
}

function onKey(event: KeyboardEvent) {
  const target = event.target as HTMLElement;
  const typing = target.matches('input:not([type=range]), textarea, select');
  const isLevelHidden = !state.shown || (state.visit && state.visit.step !== 'painting');
  if (typing || isLevelHidden || document.querySelector('dialog[open]')) return;
  const letter = event.key.toLowerCase();
  const steering = target === stage.element || target === document.body || event.code.startsWith('Key');

  if ((event.ctrlKey || event.metaKey) && !event.altKey) {
    if (letter !== 'z' && letter !== 'y') return;
    (letter === 'y' || event.shiftKey ? redo : undo)();
  } else if (movingKeys.has(event.code) && steering && !event.altKey) {
    if (held.size === 0) keepMoving(performance.now());
    held.add(event.code);
    // A tap shorter than a frame still moves.
    if (!event.repeat) move(0.04);
  } else if (event.key === 'Enter' && target === stage.element) {
    useTool(stage.centre());
  } else {
    return shortcuts.get(event.key)?.();
  }
  event.preventDefault();
}

export function listenToKeyboard() {
  addEventListener('keydown', onKey);
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('blur', () => held.clear());
}

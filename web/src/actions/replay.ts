import { Vector3 } from 'three';
import { raised } from '../space/frame.ts';
import { closeUp, plain } from '../space/framing.ts';
import { placeAt, timeSpanOf, tracksIn } from '../space/tracks.ts';
import { currentReplay, currentReport } from '../state/playtest.ts';
import { state, update, updateLook, watch } from '../state/store.ts';
import type { Replay } from '../state/types.ts';
import { stage } from '../view/stage.ts';
import { ask } from './playtest.ts';

export const changeReplay = (patch: Partial<Replay>) => update({ replay: { ...state.replay!, ...patch } });

export function startReplay() {
  ask({ tracks: true });
  update({ replay: { time: 0, speed: 2, isPlaying: true } });
}

export function playOrPause() {
  const { time, isPlaying } = state.replay!;
  const [start, end] = timeSpanOf(currentReport()!.groups);
  changeReplay({ isPlaying: !isPlaying, time: time >= end && !isPlaying ? start : time });
}

function followedPlace() {
  const { time = 0, followed } = currentReplay() ?? {};
  const own = tracksIn(currentReport()?.groups).filter(({ player }) => player === followed);
  return own.map((track) => placeAt(track, time)).find(Boolean);
}

export function follow(followed?: string) {
  changeReplay({ followed });
  const place = followedPlace();
  if (place) stage.moveTo(closeUp(state.shown!.evaluation, state.look.mode, stage.pose(), plain(place)));
}

/** The camera keeps its angle and distance, and the storeys above the player are sliced off. */
function keepUp() {
  const place = followedPlace();
  if (!place) return;
  const { evaluation, drawing } = state.shown!;
  const { eye, target } = stage.pose();
  const shift = new Vector3().copy(state.look.mode === 'walk' ? raised(place, evaluation.player.eye_height) : place);
  shift.sub(state.look.mode === 'walk' ? eye : target);
  stage.moveTo({ eye: plain(shift.clone().add(eye)), target: plain(shift.add(target)) });
  const slice = drawing?.storeys.cuts.find((cut) => cut > place.y + evaluation.player.height / 2);
  if (slice !== state.look.slice) updateLook({ slice });
}

let frame = 0;

function advance(since: number) {
  frame = requestAnimationFrame(() => {
    const [replay, now] = [currentReplay(), performance.now()];
    if (!replay?.isPlaying) return;
    const [start, end] = timeSpanOf(currentReport()!.groups);
    // A hidden tab gets no frames, and should not skip what it missed.
    const time = Math.max(start, replay.time + replay.speed * Math.min(0.5, (now - since) / 1000));
    changeReplay({ time: Math.min(time, end), isPlaying: time < end });
    advance(now);
  });
}

export function keepReplayRunning() {
  watch(
    () => [currentReplay()?.isPlaying],
    () => (cancelAnimationFrame(frame), advance(performance.now())),
  );
  watch(() => [currentReplay()?.time, currentReplay()?.followed], keepUp);
}

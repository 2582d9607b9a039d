import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MarkerKind, WalkEvent } from '../../../../wasm/api/types.ts';
import { complain } from '../../actions/task.ts';
import { changeVisit } from '../../actions/testing.ts';
import { Walk } from '../../actions/walk.ts';
import { secondsOf } from '../../space/answers.ts';
import { state } from '../../state/store.ts';
import { feelingIcon } from '../../view/answer-marks.ts';
import { feelingColour } from '../../view/colours.ts';
import { Button, Icon, type Children } from '../controls.tsx';
import { submitting } from '../dialog.tsx';
import { formatClock } from '../format.ts';
import { Instructions } from './instructions.tsx';
import { DragArea, useKeysAndMouse } from './steering.tsx';

const news: Record<WalkEvent, string> = {
  fell: 'You fell out of the level, and were put back.',
  harmed: 'That would have killed you. You were put back.',
  teleported: 'Teleported.',
  took_key: 'You have a key.',
  locked_out: 'Locked. Find its key.',
  reached_exit: 'This is the exit. Finish, or keep walking.',
};
const uses: Partial<Record<MarkerKind, string>> = {
  ladder: 'Climb',
  lift: 'Take the lift',
  teleporter: 'Teleport',
  jump_pad: 'Take the pad',
  door: 'Open the floor',
};

const Key = ({ name }: { name: string }) => <kbd class="keys-only">{name}</kbd>;

/** It acts as the finger lands: a browser makes no click of a second finger. */
const Pad = ({ act, hint, children, ...rest }: Children & { act: () => unknown; hint: string; class?: string }) => (
  <Button
    onPointerDown={(event) => (event.preventDefault(), act())}
    onClick={({ detail }) => detail || act()}
    {...rest}
  >
    {children}
    <Key name={hint} />
  </Button>
);

/** `value`, for some seconds after each change. */
function useFresh<Value>(value: Value, seconds: number): Value | undefined {
  const [stale, setStale] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setStale(value), 1000 * seconds);
    return () => clearTimeout(timer);
  }, [value]);
  return value === stale ? undefined : value;
}

function changeLastMark(note?: string) {
  const { marks } = state.visit!;
  changeVisit({ marks: [...marks.slice(0, -1), ...(note === undefined ? [] : [{ ...marks.at(-1)!, note }])] });
}

/** It is kept letter by letter, so that a reload loses none. */
function NoteForm({ done }: { done: () => void }) {
  const { feeling, note } = state.visit!.marks.at(-1)!;
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current!.focus(), []);
  return (
    <form class="card sheet note" onSubmit={submitting(done)}>
      <label>
        What did you {feeling > 0 ? 'like' : 'dislike'} here?
        <input ref={box} value={note} maxLength={500} onInput={(event) => changeLastMark(event.currentTarget.value)} />
      </label>
      <div class="row">
        <button class="primary">Done</button>
        <Button onClick={() => (done(), changeLastMark())}>Take the mark back</Button>
      </div>
    </form>
  );
}

export function Walking() {
  const walk = useMemo(() => new Walk(), []);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isReady, setReady] = useState(false);
  const [isNoting, setNoting] = useState(false);
  const { track, marks } = state.visit!;
  const isRunning = walk.isRunning.value;
  const [event, markCount] = [useFresh(walk.event.value, 3), useFresh(marks.length, 6)];

  /** Where the mouse can't be held, dragging looks round. */
  function holdMouse() {
    if (matchMedia('(pointer: fine)').matches) Promise.resolve(canvas.current!.requestPointerLock()).catch(() => {});
  }
  function run() {
    setNoting(false);
    walk.run();
    holdMouse();
  }
  const pause = () => walk.pause();
  function note() {
    if (state.visit!.marks.length === 0) return;
    pause();
    setNoting(true);
  }
  const ask = (what: keyof Walk['asked']) => () => (walk.asked[what] = true);
  useKeysAndMouse(walk, {
    Digit1: () => walk.mark(1),
    Digit2: () => walk.mark(-1),
    Enter: note,
    KeyE: ask('use'),
    Space: ask('jump'),
    Escape: pause,
  });
  useEffect(() => {
    walk.prepare(canvas.current!).then(() => setReady(true), complain);
    const listening = new AbortController();
    addEventListener('resize', () => walk.draw(), listening);
    addEventListener('blur', pause, listening);
    document.addEventListener('pointerlockchange', () => document.pointerLockElement || pause(), listening);
    return () => (listening.abort(), walk.release());
  }, []);

  const last = markCount && markCount >= marks.length ? marks.at(-1) : undefined;
  const use = walk.atHand.value && uses[walk.atHand.value];
  return (
    <>
      <canvas ref={canvas} class="walk" role="img" aria-label="The level, through your eyes" />
      {isRunning && (
        <div class="hud">
          <DragArea walk={walk} onClick={holdMouse} />
          <div class="row hud-top">
            <span class="card clock" role="timer">
              {formatClock(secondsOf(track))}
            </span>
            <Button onClick={pause}>
              Pause or finish <Key name="Esc" />
            </Button>
          </div>
          <div class="hud-news" role="status">
            {event && <p class="card">{news[event.kind]}</p>}
            {last && !last.note && (
              <Button onClick={note}>
                Marked as {feelingIcon(last.feeling)}. Add a note <Key name="Enter" />
              </Button>
            )}
          </div>
          <div class="hud-actions">
            {use && (
              <Pad act={ask('use')} hint="E" class="primary use">
                {use}
              </Pad>
            )}
            {[1, -1].map((feeling, i) => (
              <Pad act={() => walk.mark(feeling)} hint={`${i + 1}`}>
                <b class="feeling" style={{ color: feelingColour(feeling) }}>
                  <Icon name={feelingIcon(feeling)} />
                </b>
                {feeling > 0 ? 'Like' : 'Dislike'}
              </Pad>
            ))}
            <Button
              class="touch-only jump"
              onPointerDown={() => (walk.held.jump = walk.asked.jump = true)}
              onPointerLeave={() => (walk.held.jump = false)}
            >
              Jump
            </Button>
          </div>
        </div>
      )}
      {isNoting && <NoteForm done={run} />}
      {!isRunning && !isNoting && (
        <Instructions>
          <Button class="primary" disabled={!isReady} onClick={run}>
            {track.length > 0 ? 'Keep walking' : 'Start walking'}
          </Button>
          {track.length > 0 && [
            <Button onClick={() => changeVisit({ step: 'rating' })}>Finish</Button>,
            <Button disabled={!isReady} onClick={() => (ask('restart')(), run())}>
              I’m stuck
            </Button>,
          ]}
        </Instructions>
      )}
    </>
  );
}

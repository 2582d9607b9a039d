// Keys, mouse and fingers, as a walk's controls.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Walk } from '../../actions/walk.ts';

const radiansPerPixel = { locked: 0.0022, dragged: 0.006 };
const stickPixels = 48;

/** `actions` are by the key's position, as moving is, so that they sit together on any layout. */
export function useKeysAndMouse(walk: Walk, actions: Record<string, () => void>) {
  // At once, since a key may go down before the first frame is drawn.
  useLayoutEffect(() => {
    const down = new Set<string>();
    const any = (...codes: string[]) => Number(codes.some((code) => down.has(code)));
    const onKey = (event: KeyboardEvent) => {
      const isDown = event.type === 'keydown';
      if (event.ctrlKey || event.metaKey || event.altKey || (isDown && !walk.isRunning.value)) return down.clear();
      down[isDown ? 'add' : 'delete'](event.code);
      if (/^(Key|Arrow|Digit|Space|Enter)/.test(event.code) && walk.isRunning.value) event.preventDefault();
      const pace = any('ShiftLeft', 'ShiftRight') ? 0.45 : 1;
      Object.assign(walk.held, {
        forward: pace * (any('KeyW', 'ArrowUp') - any('KeyS', 'ArrowDown')),
        right: pace * (any('KeyD') - any('KeyA')),
        left: any('ArrowLeft') - any('ArrowRight'),
        jump: down.has('Space'),
      });
      if (isDown && !event.repeat) actions[event.code]?.();
    };
    const onMouse = ({ movementX, movementY }: MouseEvent) => {
      const { locked } = radiansPerPixel;
      if (document.pointerLockElement && walk.isRunning.value) walk.look(locked * movementX, locked * movementY);
    };
    const listening = new AbortController();
    addEventListener('keydown', onKey, listening);
    addEventListener('keyup', onKey, listening);
    addEventListener('mousemove', onMouse, listening);
    addEventListener('blur', () => down.clear(), listening);
    return () => listening.abort();
  }, [walk]);
}

/** A finger on the left half walks, from wherever it lands. Any other drag looks round. */
export function DragArea({ walk, onClick }: { walk: Walk; onClick: () => void }) {
  const lookers = useRef(new Map<number, PointerEvent>()).current;
  const [stick, setStick] = useState<{ id: number; x: number; y: number; right: number; down: number }>();
  useLayoutEffect(
    () => void Object.assign(walk.held, { right: stick?.right ?? 0, forward: -(stick?.down ?? 0) }),
    [stick],
  );

  function press(event: PointerEvent) {
    if (document.pointerLockElement) return;
    const { pointerId: id, clientX: x, clientY: y } = event;
    (event.currentTarget as Element).setPointerCapture(id);
    if (event.pointerType === 'touch' && x < innerWidth / 2 && !stick) setStick({ id, x, y, right: 0, down: 0 });
    else lookers.set(id, event);
  }
  function move(event: PointerEvent) {
    const { pointerId: id, clientX: x, clientY: y } = event;
    const [last, { dragged }] = [lookers.get(id), radiansPerPixel];
    if (last) {
      walk.look(dragged * (x - last.clientX), dragged * (y - last.clientY));
      lookers.set(id, event);
    } else if (id === stick?.id) {
      const reach = Math.max(stickPixels, Math.hypot(x - stick.x, y - stick.y));
      setStick({ ...stick, right: (x - stick.x) / reach, down: (y - stick.y) / reach });
    }
  }
  function lift({ pointerId: id }: PointerEvent) {
    lookers.delete(id);
    setStick((held) => (held?.id === id ? undefined : held));
  }
  return (
    <div
      class="drag-area"
      onClick={onClick}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      <div class="stick touch-only" style={stick && { left: `${stick.x}px`, top: `${stick.y}px` }}>
        <i style={stick && { translate: `${stickPixels * stick.right}px ${stickPixels * stick.down}px` }} />
      </div>
    </div>
  );
}

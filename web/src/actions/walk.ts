// A tester's walk, frame by frame. The core moves them, in a worker that nothing else can cancel.
import { signal } from '@preact/signals';
import { MathUtils, Vector3 } from 'three';
import type { MarkerKind, Moved, Stride, WalkEvent } from '../../../wasm/api/types.ts';
import { secondsOf, trackSeconds } from '../space/answers.ts';
import { state } from '../state/store.ts';
import { WalkView } from '../view/walk-view.ts';
import { connect } from '../worker/client.ts';
import { complain } from './task.ts';
import { changeVisit } from './testing.ts';

/** Then the clock stops, so that a cup of tea is not taken for a favourite place. */
const idleMilliseconds = 10_000;
export const maxWalkSeconds = 3600;
const turnRadiansPerSecond = 2.2;

const anySpawn = () => Math.floor(Math.random() * 1e6);

export class Walk {
  /** Each from -1 to 1. */
  readonly held = { forward: 0, right: 0, left: 0, jump: false };
  /** What the next frame does once. */
  readonly asked = { use: false, jump: false, restart: false };
  readonly isRunning = signal(false);
  readonly atHand = signal<MarkerKind>();
  readonly event = signal<{ kind: WalkEvent }>();

  private readonly worker = connect();
  private readonly workspace = state.id;
  private view?: WalkView;
  private stride?: Stride;
  /** The track that the core's walker is at the end of. */
  private walked?: Float32Array;
  private turn = 0;
  private tilt = 0;
  private activeAt = 0;
  private frames = Promise.resolve();

  /** At the end of the visit's track, which another tab may have added to. */
  async prepare(canvas = this.view!.canvas) {
    const { track } = state.visit!;
    if (track.length === this.walked?.length) return;
    const level = await this.worker.call('walkInvitation', state.invitation!.bytes, anySpawn(), track);
    this.walked = track;
    this.view ??= new WalkView(canvas, level, state.shown!);
    this.take(await this.worker.call('walkOn', { way: { x: 0, y: 0, z: 0 }, jump: false, use: false }, 0));
    this.draw();
  }

  run() {
    this.isRunning.value = true;
    this.activeAt = performance.now();
    this.frames = this.frames.then(() => this.keepRunning()).catch((error) => (this.pause(), complain(error)));
  }

  pause() {
    this.isRunning.value = false;
    if (document.pointerLockElement) document.exitPointerLock();
    Object.assign(this.held, { forward: 0, right: 0, left: 0, jump: false });
  }

  release() {
    this.pause();
    this.worker.close();
    this.view?.release();
  }

  draw() {
    if (this.stride) this.view!.draw(this.stride, this.turn, this.tilt);
  }

  /** In radians. */
  look(right: number, down: number) {
    this.turn -= right;
    this.tilt = MathUtils.clamp(this.tilt - down, -1.5, 1.5);
    this.activeAt = performance.now();
  }

  mark(feeling: number) {
    const { marks, track } = state.visit!;
    const time = Math.max(0, secondsOf(track) - trackSeconds);
    changeVisit({ marks: [...marks, { time, at: this.stride!.feet, feeling, note: '' }] });
  }

  private async keepRunning() {
    await this.prepare();
    for (let before = performance.now(); this.isRunning.value;) {
      await new Promise(requestAnimationFrame);
      const now = performance.now();
      const seconds = Math.min(0.2, (now - before) / 1000);
      before = now;
      if ([this.held, this.asked].flatMap(Object.values).some(Boolean)) this.activeAt = now;
      if (!this.isRunning.value || now - this.activeAt > idleMilliseconds) continue;
      // The worker moves the body while this frame is drawn.
      const moved = this.move(seconds);
      this.draw();
      this.take(await moved);
      if (secondsOf(this.walked!) >= maxWalkSeconds) changeVisit({ step: 'rating' });
    }
  }

  private move(seconds: number) {
    const { held, asked } = this;
    this.turn += held.left * turnRadiansPerSecond * seconds;
    const way = new Vector3(held.right, 0, -held.forward).clampLength(0, 1);
    way.applyAxisAngle(new Vector3(0, 1, 0), this.turn);
    const controls = {
      way: { x: way.x, y: held.forward * Math.sin(this.tilt), z: way.z },
      jump: held.jump || asked.jump,
      use: asked.use,
    };
    const spawn = asked.restart ? anySpawn() : undefined;
    Object.assign(asked, { use: false, jump: false, restart: false });
    return this.worker.call('walkOn', controls, seconds, spawn);
  }

  private take({ stride, facing }: Moved) {
    const { event, track } = (this.stride = stride);
    if (facing) [this.turn, this.tilt] = [Math.atan2(-facing.x, -facing.z), 0];
    if (event) this.event.value = { kind: event };
    this.atHand.value = stride.at_hand;
    if (track.length === 0 || state.id !== this.workspace) return;
    // Another tab has taken the walk over.
    if (state.visit!.track.length !== this.walked!.length) return this.pause();
    const longer = new Float32Array(this.walked!.length + track.length);
    longer.set(this.walked!);
    longer.set(track, this.walked!.length);
    changeVisit({ track: (this.walked = longer) });
  }
}

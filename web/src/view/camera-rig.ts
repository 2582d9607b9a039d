import { MathUtils, MOUSE, OrthographicCamera, PerspectiveCamera, TOUCH } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { between, fieldOfView, plain, planTilt } from '../space/framing.ts';
import type { Mode, Pose } from '../state/types.ts';

const flightMilliseconds = 550;

/** One perspective camera is steered in every mode. The plan's parallel camera follows it. */
export class CameraRig {
  readonly controls: OrbitControls;
  private readonly perspective = new PerspectiveCamera();
  private readonly parallel = new OrthographicCamera();
  private mode: Mode = 'orbit';
  private flight?: { from: Pose; to: Pose; start: number };

  constructor(element: HTMLElement, onSteer: (pose: Pose) => void) {
    this.controls = new OrbitControls(this.perspective, element);
    this.controls.addEventListener('change', () => {
      this.flight = undefined;
      onSteer(this.pose());
    });
  }

  pose(): Pose {
    return { eye: plain(this.perspective.position), target: plain(this.controls.target) };
  }

  /** While `painting`, the main button and one finger belong to the tool. */
  configure(mode: Mode, painting: boolean, split: boolean) {
    this.mode = mode;
    const [drag, touch] = mode === 'plan' ? [MOUSE.PAN, TOUCH.PAN] : [MOUSE.ROTATE, TOUCH.ROTATE];
    Object.assign(this.controls, {
      enableRotate: mode !== 'plan',
      enablePan: mode !== 'walk',
      enableZoom: mode !== 'walk',
      rotateSpeed: mode === 'walk' ? -0.35 : 0.7,
      minDistance: mode === 'walk' ? 0 : 1,
      maxDistance: 50_000,
      minPolarAngle: planTilt,
      maxPolarAngle: mode === 'walk' ? Math.PI - 0.1 : Math.PI / 2,
      screenSpacePanning: mode === 'orbit',
      zoomToCursor: !split,
      mouseButtons: { LEFT: painting ? null : drag, MIDDLE: MOUSE.PAN, RIGHT: painting ? drag : MOUSE.PAN },
      touches: {
        ONE: painting ? null : touch,
        TWO: painting && mode !== 'plan' ? TOUCH.DOLLY_ROTATE : TOUCH.DOLLY_PAN,
      },
    });
  }

  jumpTo(pose: Pose) {
    this.flight = undefined;
    this.place(pose);
  }

  flyTo(pose: Pose) {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) this.jumpTo(pose);
    else this.flight = { from: this.pose(), to: pose, start: performance.now() };
  }

  /** Moves a flight on to the present. False once there is none. */
  advance(): boolean {
    if (!this.flight) return false;
    const { from, to, start } = this.flight;
    const share = MathUtils.smootherstep(performance.now() - start, 0, flightMilliseconds);
    if (share < 1) this.place(between(from, to, share));
    else this.jumpTo(to);
    return share < 1;
  }

  /** `depth` is the size of what must be seen, in metres. */
  camera(aspect: number, depth: number): PerspectiveCamera | OrthographicCamera {
    const { perspective, parallel } = this;
    const range = perspective.position.distanceTo(this.controls.target);
    const far = range + this.controls.target.length() + depth;
    Object.assign(perspective, { aspect, fov: fieldOfView(this.mode, aspect), near: Math.max(0.12, range / 20), far });
    perspective.updateProjectionMatrix();
    perspective.updateMatrixWorld();
    if (this.mode !== 'plan' || this.flight) return perspective;

    const top = range * Math.tan(MathUtils.degToRad(perspective.fov / 2));
    Object.assign(parallel, { top, bottom: -top, right: top * aspect, left: -top * aspect, near: 0, far: 2 * far });
    parallel.quaternion.copy(perspective.quaternion);
    parallel.position.copy(this.controls.target);
    parallel.translateZ(far);
    parallel.updateProjectionMatrix();
    parallel.updateMatrixWorld();
    return parallel;
  }

  private place({ eye, target }: Pose) {
    this.perspective.position.copy(eye);
    this.controls.target.copy(target);
    this.perspective.lookAt(this.controls.target);
  }
}

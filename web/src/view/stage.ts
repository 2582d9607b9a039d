// Draws the state, and only when it changes: a quick frame at once, and a supersampled one when things come to rest.
import { Raycaster, Vector2, WebGLRenderer, type Ray } from 'three';
import type { PlaytestReport } from '../../../wasm/api/types.ts';
import {
  currentMarkers,
  currentPalette,
  drawnLayer,
  earlierLayer,
  isSideBySide,
  secondGroupLayer,
} from '../state/derived.ts';
import { currentReplay, currentReport } from '../state/playtest.ts';
import { nearestPoint, spreadSample } from '../space/floor.ts';
import { pointAt, raised } from '../space/frame.ts';
import { overview } from '../space/framing.ts';
import { floorBeneath } from '../space/picking.ts';
import { state, update, watch } from '../state/store.ts';
import { teaching } from '../state/teaching.ts';
import { trained } from '../state/training.ts';
import type { Pose, Shown } from '../state/types.ts';
import { answersOnShow, drawAnswers } from './answer-marks.ts';
import { CameraRig } from './camera-rig.ts';
import { Compositor } from './compositor.ts';
import { element } from './element.ts';
import { LevelScene } from './level-scene.ts';
import { drawPins, type MarkerPin, type Pane, type Spot } from './pins.ts';
import { drawPlayers } from './play-marks.ts';
import { drawHandles, drawReview, type HandlePin } from './review-marks.ts';

const restMilliseconds = 300;

const isSplit = () => isSideBySide() || secondGroupLayer() !== undefined;
const dragsTool = () => state.tool === 'paint' || state.tool === 'edits';

/** The figure stands at the inspected place, else in mid-level, else at the foot of the bare level. */
function figurePlace(shown: Shown) {
  const { floor, mesh, player } = shown.evaluation;
  if (state.look.mode === 'walk' || mesh.vertices.length === 0) return undefined;
  if (!shown.drawing) return spreadSample(mesh.vertices, 1000).reduce((low, each) => (each.y < low.y ? each : low));
  const { low, high } = shown.drawing.inside;
  // A little off the middle, where a marker often is.
  const middle = { x: (low.x + high.x) / 2 + 3 * player.height, y: low.y, z: (low.z + high.z) / 2 + 3 * player.height };
  return state.place?.at ?? floorBeneath(shown, raised(pointAt(floor.points, nearestPoint(floor, middle)), 1000))?.at;
}

class Stage {
  readonly canvas = element('canvas', { className: 'scene' });
  readonly pinCanvas = element('canvas', { className: 'pins' });
  readonly element = element('div', { className: 'stage', tabIndex: 0, role: 'application' });
  readonly rig = new CameraRig(this.element, (pose) => this.steer(pose));
  pins: MarkerPin[] = [];
  handles: HandlePin[] = [];

  private renderer?: WebGLRenderer;
  private compositor?: Compositor;
  private scenes: LevelScene[] = [];
  private size = { width: 1, height: 1 };
  /** The pose that the rig has already, and the level that it was in. */
  private steered?: Pose;
  private posedIn?: Shown;
  private frame = 0;
  private rest = 0;

  /** Throws if the browser has no WebGL 2. */
  start() {
    this.element.append(this.canvas, this.pinCanvas);
    this.element.ariaLabel = 'The level. Arrow keys move the camera, and Enter acts on the middle of the view.';
    new ResizeObserver(() => this.resize()).observe(this.element);
    watch(
      () => [state.shown, isSideBySide() && state.before, isSplit()],
      () => this.buildScenes(),
    );
    watch(
      () => [state.look.mode, dragsTool(), isSplit()],
      () => this.rig.configure(state.look.mode, dragsTool(), isSplit()),
    );
    watch(
      () => [state.pose, state.shown, state.look.mode, isSplit()],
      () => this.followPose(),
    );
    watch(
      () => [
        state.look,
        drawnLayer(),
        currentMarkers(),
        state.selectedMarker,
        state.place,
        state.comparison,
        state.imported,
        state.pickedParts,
        state.replay,
        answersOnShow().picked,
      ],
      () => this.invalidate(),
    );
    watch(
      () => [state.notes, state.newMarker, state.tool, state.tab, state.picked, state.ruler],
      () => this.drawPinCanvas(),
    );
    watch(
      () => [teaching.value, trained.value],
      () => this.drawPinCanvas(),
    );
    this.renderer = new WebGLRenderer({ canvas: this.canvas, antialias: false, stencil: true });
    this.compositor = new Compositor(this.renderer);
    this.canvas.addEventListener('webglcontextrestored', () => {
      // three.js uploads everything again, but forgets the colour to clear to.
      this.renderer?.setClearColor(0, 0);
      this.invalidate();
    });
  }

  /** Where the camera is, or is on its way to. */
  pose(): Pose {
    return state.pose ?? (state.shown ? overview(state.shown, state.look.mode, this.aspect) : this.rig.pose());
  }

  /** The ray through a spot of either pane, since the two share a camera. */
  rayAt({ x, y }: Spot): Ray {
    const width = this.paneWidth;
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * (x % width)) / width - 1, 1 - (2 * y) / this.size.height), this.camera());
    return caster.ray;
  }

  centre(): Spot {
    return { x: this.size.width - this.paneWidth / 2, y: this.size.height / 2 };
  }

  /** The canvases hold this frame until the next task, which is long enough to copy them. */
  draw(pixelRatio: number, report = currentReport()) {
    const { renderer, compositor } = this;
    if (!renderer || !compositor || !state.shown || state.palettes.length === 0) return;
    const { width, height } = this.size;
    if (
      this.canvas.width !== Math.floor(width * pixelRatio) ||
      this.canvas.height !== Math.floor(height * pixelRatio)
    ) {
      renderer.setDrawingBufferSize(width, height, pixelRatio);
    }
    const { look, selectedMarker, place, imported, pickedParts } = state;
    for (const { scene, viewport, markers, play } of this.panes(report)) {
      const common = { look, markers, palette: currentPalette() };
      const { shown } = scene;
      scene.alignTo(state.shown.evaluation.frame, shown === state.shown ? undefined : state.comparison?.aligned);
      if (shown === state.shown) {
        scene.dress({
          ...common,
          layer: play?.group === 1 ? secondGroupLayer() : drawnLayer(),
          play,
          answer: answersOnShow().picked,
          selectedMarker,
          place,
          imported,
          selectedPart: pickedParts[0],
          figureAt: figurePlace(shown),
        });
      } else {
        scene.dress({ ...common, layer: earlierLayer() });
      }
      compositor.draw(scene, this.camera(), viewport, look.cutaway && look.mode !== 'walk');
    }
    this.drawPinCanvas(report);
  }

  private get paneWidth(): number {
    return isSplit() ? Math.ceil(this.size.width / 2) : this.size.width;
  }

  private get aspect(): number {
    return this.paneWidth / this.size.height;
  }

  private camera() {
    return this.rig.camera(this.aspect, Math.max(1, ...this.scenes.map(({ reach }) => reach)));
  }

  private panes(report?: PlaytestReport): Pane[] {
    return this.scenes.map((scene, i) => ({
      scene,
      viewport: { left: i * this.paneWidth, width: this.paneWidth, height: this.size.height },
      markers: scene.shown === state.shown ? currentMarkers() : scene.shown.evaluation.markers,
      play:
        report && scene.shown === state.shown
          ? { report, group: secondGroupLayer() && i, replay: currentReplay() }
          : undefined,
    }));
  }

  private buildScenes() {
    const left = isSideBySide() ? state.before : isSplit() ? state.shown : undefined;
    const spare = new Set(this.scenes);
    // A filter changes only the layers.
    const sceneFor = (shown: Shown) => {
      const fits = ({ drawing, evaluation }: Shown) =>
        drawing === shown.drawing && evaluation.mesh === shown.evaluation.mesh;
      const scene = [...spare].find((each) => fits(each.shown)) ?? new LevelScene(shown);
      spare.delete(scene);
      return Object.assign(scene, { shown });
    };
    this.scenes = [left, state.shown].filter((shown) => shown !== undefined).map(sceneFor);
    for (const scene of spare) scene.release();
    this.element.hidden = !state.shown;
    this.invalidate();
  }

  private steer(pose: Pose) {
    this.steered = pose;
    update({ pose });
    this.invalidate();
  }

  private followPose() {
    if (!state.pose || state.pose !== this.steered) {
      if (state.shown === this.posedIn) this.rig.flyTo(this.pose());
      else this.rig.jumpTo(this.pose());
    }
    this.steered = state.pose;
    this.posedIn = state.shown;
    this.invalidate();
  }

  /** Moves the camera at once, as a drag does. */
  moveTo(pose: Pose) {
    this.rig.jumpTo(pose);
    this.steer(pose);
  }

  private resize() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === 0 || height === 0) return;
    this.size = { width, height };
    if (!state.pose) this.rig.jumpTo(this.pose());
    this.invalidate();
  }

  invalidate() {
    this.element.dataset.drawn = 'false';
    clearTimeout(this.rest);
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      const flying = this.rig.advance();
      this.draw(Math.min(devicePixelRatio, 1.5));
      if (flying) return this.invalidate();
      this.rest = window.setTimeout(() => {
        // Bare geometry is about to be replaced, and drawing it well could slow the work on its heat.
        if (state.shown?.drawing) this.draw(Math.min(2 * devicePixelRatio, 2));
        this.element.dataset.drawn = 'true';
      }, restMilliseconds);
    });
  }

  private drawPinCanvas(report = currentReport()) {
    const ratio = Math.min(2 * devicePixelRatio, 2);
    Object.assign(this.pinCanvas, { width: this.size.width * ratio, height: this.size.height * ratio });
    const pen = this.pinCanvas.getContext('2d')!;
    pen.scale(ratio, ratio);
    const camera = this.camera();
    const panes = this.panes(report);
    const current = panes.find(({ scene }) => scene.shown === state.shown);
    if (current) drawReview(pen, current, camera);
    this.pins = panes.flatMap((pane) => drawPins(pen, pane, camera, pane.scene.shown === state.shown));
    for (const pane of panes) drawPlayers(pen, pane, camera);
    if (current) drawAnswers(pen, current, camera);
    this.handles = current ? drawHandles(pen, current, camera) : [];
  }
}

export const stage = new Stage();

// A level through a tester's eyes. One plain pass, so that a phone keeps up, with a grid that shows speed and size.
import {
  BoxGeometry,
  CanvasTexture,
  DoubleSide,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Scene,
  ShaderMaterial,
  Sprite,
  SpriteMaterial,
  SRGBColorSpace,
  Vector3,
  WebGLRenderer,
  type Object3D,
} from 'three';
import type { Level, Marker, MarkerKind, Stride, Vec3 } from '../../../wasm/api/types.ts';
import { raised, toLevel } from '../space/frame.ts';
import { geometryOf } from '../space/geometry.ts';
import { isBox } from '../space/marker-edits.ts';
import { floorBeneath } from '../space/picking.ts';
import type { Shown } from '../state/types.ts';
import { element } from './element.ts';
import { drawMarker, teamsOf } from './pins.ts';

/** By their places in Surface, in shared/level/level.h. */
const surfaces = { walls: [0, 4], doors: [2] };
const boxColours: Partial<Record<MarkerKind, number>> = {
  hazard: 0xff5a3c,
  water: 0x2f8fe0,
  door: 0x4be3c2,
  lock: 0xffc23c,
};

const vertexShader = /* glsl */ `
  varying vec3 place;
  void main() {
    place = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform float height;
  uniform bool door;
  varying vec3 place;
  void main() {
    vec3 toEye = (cameraPosition - place) / height;
    vec3 normal = normalize(cross(dFdx(toEye), dFdy(toEye)));
    vec3 cells = place / (height / 1.8) + 0.013, width = fwidth(cells) + 1e-5;
    // A door opens as the tester comes near.
    if (door && abs(normal.y) < 0.7 && length(toEye) < 1.5) discard;

    vec3 lines = 1.0 - min(abs(fract(cells + 0.5) - 0.5) / (0.012 + width), 1.0);
    lines *= step(abs(normal), vec3(0.8)) * (1.0 - smoothstep(0.05, 0.4, width));
    vec3 wall = mix(vec3(0.45, 0.5, 0.58), vec3(0.6, 0.64, 0.71), normal.z * normal.z) + 0.04 * (normal.x + normal.z);
    vec3 level = normal.y > 0.0 ? vec3(0.78, 0.76, 0.72) : vec3(0.3, 0.33, 0.4);
    vec3 colour = mix(wall, level, normal.y * normal.y) * (door ? vec3(0.7, 1.05, 0.95) : vec3(1.0));
    colour *= 1.0 - 0.2 * max(lines.x, max(lines.y, lines.z));
    // What is near is brighter, which parts a ledge from the floor beyond it.
    colour *= 0.72 + 0.33 * exp(-length(toEye) / 7.0);
    gl_FragColor = vec4(mix(vec3(0.36, 0.44, 0.56), colour, exp(-length(toEye) / 110.0)), 1.0);
  }`;

function meshOf({ mesh, surfaces: kinds }: Level, wanted: number[], height: number) {
  const indices = mesh.indices.filter((_, corner) => wanted.includes(kinds[Math.floor(corner / 3)]));
  const uniforms = { height: { value: height }, door: { value: wanted === surfaces.doors } };
  const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, side: DoubleSide });
  return new Mesh(geometryOf({ ...mesh, indices }), material);
}

export class WalkView {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera: PerspectiveCamera;
  private readonly cube = new BoxGeometry();
  private readonly signs = new Map<string, SpriteMaterial>();
  /** For each marker. */
  private readonly shapes: Object3D[][];

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly level: Level,
    private readonly shown: Shown,
  ) {
    const { height, radius } = shown.evaluation.player;
    const context = canvas.getContext('webgl2');
    if (!context) throw new Error('Walking a level needs WebGL 2, which this browser lacks or has turned off.');
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.camera = new PerspectiveCamera(70, 1, 0.25 * Math.min(radius, height / 5), 2000 * height);
    this.shapes = level.markers.map((marker) => this.shapesOf(marker));
    this.scene.add(meshOf(level, surfaces.walls, height), meshOf(level, surfaces.doors, height));
    for (const shape of this.shapes.flat()) this.scene.add(shape);
  }

  /** `turn` and `tilt` are radians, leftwards from -z and upwards. */
  draw({ eye, gone }: Stride, turn: number, tilt: number) {
    const { canvas, camera, renderer } = this;
    const ratio = Math.min(devicePixelRatio, 1.5);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) => Math.ceil(size * ratio) || 1);
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    camera.aspect = width / height;
    // An upright phone would otherwise show a slit.
    camera.fov = MathUtils.clamp(2 * MathUtils.radToDeg(Math.atan(0.85 / camera.aspect)), 70, 105);
    camera.updateProjectionMatrix();
    camera.position.copy(eye);
    camera.rotation.set(tilt, turn, 0, 'YXZ');
    for (const marker of gone) for (const shape of this.shapes[marker]) shape.visible = false;
    renderer.render(this.scene, camera);
  }

  /** Losing the context frees all that was drawn with it. */
  release() {
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private shapesOf(marker: Marker): Object3D[] {
    const { frame } = this.level;
    const [at, to] = [marker.at, marker.to].map((end) => new Vector3().copy(toLevel(frame, end)));
    const colour = boxColours[marker.kind];
    if (colour) {
      const box = this.glass(colour, at, to);
      const size = to.sub(at).applyAxisAngle(box.up, -frame.heading);
      box.scale.set(Math.abs(size.x) + 0.01, Math.abs(size.y) + 0.01, Math.abs(size.z) + 0.01);
      box.rotation.y = frame.heading;
      return [box];
    }
    if (isBox(marker) || marker.kind === 'spawn') return [];
    if (marker.kind !== 'ladder' && marker.kind !== 'lift') {
      return [this.sign(marker, floorBeneath(this.shown, at)?.at ?? at)];
    }
    const shaft = this.glass(0xffffff, at, to);
    const width = this.shown.evaluation.player.radius;
    shaft.scale.set(width, width, at.distanceTo(to));
    shaft.lookAt(to);
    return [shaft, this.sign(marker, at), this.sign(marker, to)];
  }

  private glass(color: number, from: Vector3, to: Vector3) {
    const style = { color, opacity: 0.35, transparent: true, depthWrite: false, side: DoubleSide };
    const box = new Mesh(this.cube, new MeshBasicMaterial(style));
    box.position.lerpVectors(from, to, 0.5);
    return box;
  }

  private sign(marker: Marker, foot: Vec3) {
    const key = `${marker.kind} ${marker.team}`;
    if (!this.signs.has(key)) {
      const picture = element('canvas', { width: 128, height: 128 });
      const pen = picture.getContext('2d')!;
      pen.scale(5, 5);
      drawMarker(pen, { x: 12.8, y: 12.8 }, marker, teamsOf(this.level.markers), 1);
      const map = Object.assign(new CanvasTexture(picture), { colorSpace: SRGBColorSpace });
      this.signs.set(key, new SpriteMaterial({ map }));
    }
    const { height } = this.shown.evaluation.player;
    const sign = new Sprite(this.signs.get(key));
    sign.position.copy(raised(foot, 0.45 * height));
    sign.scale.setScalar(0.45 * height);
    return sign;
  }
}

import { Data3DTexture, DoubleSide, FrontSide, LinearFilter, ShaderMaterial, Vector3 } from 'three';
import { stepsPerCell } from '../space/cutaway.ts';
import type { Shown } from '../state/types.ts';

const vertexShader = /* glsl */ `
  varying vec3 place;
  varying vec3 towardsEye;
  void main() {
    place = position;
    towardsEye = vec3(0.0, 0.0, 1.0) * mat3(modelViewMatrix);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform highp sampler3D distances;
  uniform vec3 corner, extent, low, high;
  uniform float cell, slice;
  uniform bool cut, enclosed;
  varying vec3 place;
  varying vec3 towardsEye;

  // In cells: to a floor whose room, rim, base and overhead this is.
  vec4 floorsNear(vec3 at) {
    vec3 grid = (at - corner) / extent;
    if (grid != clamp(grid, 0.0, 1.0)) return vec4(99.0);
    grid.y = (floor((at.y - corner.y) / cell) + 0.5) * cell / extent.y;
    return textureLod(distances, grid.xzy, 0.0) * (255.0 / ${stepsPerCell}.0);
  }

  // 0 for what is cut away. Towards the edge of what is kept, surfaces fade into the background.
  float presence(vec3 normal) {
    vec4 here = floorsNear(place);
    if (here.y < 1.6) return 1.0;
    float fade = 1.0 - smoothstep(3.0, 6.0, min(here.x, here.z));
    if (abs(normal.y) > 0.6) {
      if (here.w < 0.8 || normal.y < 0.0) return 0.0;
      vec3 ahead = normalize(vec3(towardsEye.x, 0.0, towardsEye.z));
      bool behindRoom = here.x < 6.0 && floorsNear(place + ahead * 2.0 * cell).x > here.x + 0.8 && here.y > 6.0;
      return behindRoom ? 0.0 : fade;
    }
    float inFront = floorsNear(place + normalize(vec3(normal.x, 0.0, normal.z)) * 1.5 * cell).x;
    if (inFront < 1.3) return 1.0;
    bool facesAway = here.x < 6.0 && inFront > here.x + 0.3;
    return facesAway ? 0.0 : fade;
  }

  // Above the lid, or part of a boundary wall on the viewer's side.
  bool inTheWay() {
    vec2 beyond = step(high.xz + 0.02, place.xz) - step(place.xz, low.xz - 0.02);
    return place.y > high.y || (place.y > low.y + 0.02 && any(greaterThan(beyond * towardsEye.xz, vec2(0.08))));
  }

  void main() {
    vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
    if (place.y > slice) discard;
    float shown = !cut ? 1.0 : enclosed ? presence(normal) : float(!inTheWay());
    if (shown < 0.02) discard;

    // The level's frame follows its walls, so a shade for each axis tells them apart from any side.
    float light = dot(normal * normal, vec3(0.22, normal.y > 0.0 ? 0.95 : 0.05, 0.55)) + 0.06 * (normal.x + normal.z);
    gl_FragColor = vec4(mix(vec3(0.17, 0.2, 0.26), vec3(0.52, 0.56, 0.63), light), shown);
  }`;

/** Plain clay, with what would hide the floor cut away. */
export class ArchitectureMaterial extends ShaderMaterial {
  private readonly field?: Data3DTexture;

  /** Until the floor is known, the file's winding is all that can open the level up. */
  constructor(drawing: Shown['drawing']) {
    const cutaway = drawing?.cutaway;
    const uniforms = {
      slice: { value: 0 },
      cut: { value: false },
      enclosed: { value: cutaway !== undefined },
      low: { value: drawing?.inside.low ?? new Vector3().setScalar(-1e9) },
      high: { value: drawing?.inside.high ?? new Vector3().setScalar(1e9) },
    };
    super({ vertexShader, fragmentShader, uniforms, side: drawing ? DoubleSide : FrontSide });
    if (!cutaway) return;
    const { distances, size, corner, cell } = cutaway;
    this.field = new Data3DTexture(distances, size.x, size.z, size.y);
    this.field.minFilter = this.field.magFilter = LinearFilter;
    this.field.needsUpdate = true;
    Object.assign(this.uniforms, {
      distances: { value: this.field },
      corner: { value: corner },
      extent: { value: new Vector3().copy(size).multiplyScalar(cell) },
      cell: { value: cell },
    });
  }

  setCuts(cutAway: boolean, slice: number) {
    this.uniforms.cut.value = cutAway;
    this.uniforms.slice.value = slice;
  }

  override dispose() {
    this.field?.dispose();
    super.dispose();
  }
}

import {
  BufferAttribute,
  DataTexture,
  DoubleSide,
  LinearFilter,
  Mesh,
  ShaderMaterial,
  type BufferGeometry,
} from 'three';
import type { HeatSurface, Layer, Palette } from '../../../wasm/api/types.ts';
import { geometryOf } from '../space/geometry.ts';
import { rampOf, shareOfScale } from './colours.ts';

const vertexShader = /* glsl */ `
  attribute vec3 heat;
  varying vec3 value;
  varying vec3 place;
  void main() {
    value = heat;
    place = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

// The ramp's texture holds the colour of no data first. \`value\` is the share of the scale times whether there is one,
// and whether there is one, so that a vertex without a value doesn't pull its neighbours' colours down. Its third
// part is how much of its colour a place keeps.
const fragmentShader = /* glsl */ `
  uniform sampler2D ramp;
  uniform float slice;
  varying vec3 value;
  varying vec3 place;
  void main() {
    vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
    if (place.y > slice) discard;
    float count = float(textureSize(ramp, 0).x);
    float texel = value.y < 0.5 ? 0.5 : 1.5 + value.x / value.y * (count - 2.0);
    vec3 colour = textureLod(ramp, vec2(texel / count, 0.5), 0.0).rgb;
    colour = mix(textureLod(ramp, vec2(0.5 / count, 0.5), 0.0).rgb, colour, value.z);
    // Level floor keeps the legend's exact colour; slopes are shaded just enough to be seen.
    gl_FragColor = vec4(colour * mix(0.62, 1.0, abs(normal.y)), 1.0);
  }`;

/** As HeatSurface::value_at in the core. */
function valueAt({ points, weights }: HeatSurface, vertex: number, values: Float32Array): number {
  let sum = 0;
  let weight = 0;
  for (let at = 4 * vertex; at < 4 * vertex + 4; ++at) {
    const value = values[points[at]];
    if (Number.isNaN(value)) continue;
    sum += weights[at] * value;
    weight += weights[at];
  }
  return weight < 0.5 ? NaN : sum / weight;
}

function rampTexture(colours: number[]): DataTexture {
  const bytes = Uint8Array.from(colours.flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255]));
  const texture = new DataTexture(bytes, colours.length, 1);
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

export class HeatMesh extends Mesh<BufferGeometry, ShaderMaterial> {
  private painted?: { layer: Layer; palette: Palette };

  constructor(private readonly surface: HeatSurface) {
    const geometry = geometryOf(surface.mesh);
    geometry.setAttribute('heat', new BufferAttribute(new Float32Array(surface.mesh.vertices.length), 3));
    const uniforms = { ramp: { value: null }, slice: { value: 0 } };
    super(geometry, new ShaderMaterial({ vertexShader, fragmentShader, uniforms, side: DoubleSide }));
    const { ramp } = this.material.uniforms;
    this.material.addEventListener('dispose', () => ramp.value?.dispose());
  }

  paint(layer: Layer, palette: Palette, layers: Layer[]) {
    if (this.painted?.layer === layer && this.painted.palette === palette) return;
    this.painted = { layer, palette };
    const supports = layers.filter(({ id }) => layer.rests_on?.includes(id));
    const heat = this.geometry.getAttribute('heat');
    for (let vertex = 0; vertex < heat.count; ++vertex) {
      const value = valueAt(this.surface, vertex, layer.values);
      let strength = 1;
      for (const { values } of supports) strength = Math.min(strength, valueAt(this.surface, vertex, values) || 0);
      if (Number.isNaN(value)) heat.setXYZ(vertex, 0, 0, strength);
      else heat.setXYZ(vertex, shareOfScale(layer, value), 1, strength);
    }
    heat.needsUpdate = true;
    this.material.uniforms.ramp.value?.dispose();
    this.material.uniforms.ramp.value = rampTexture([palette.no_data, ...rampOf(palette, layer)]);
  }
}

// Draws the architecture and the heat apart, then joins them. That lets a wall turn to glass exactly where it would
// hide heat, and finds edges from depth alone, so that seams in a mesh don't show and cuts get an outline.
import {
  AlwaysDepth,
  DepthTexture,
  NearestFilter,
  OrthographicCamera,
  ShaderMaterial,
  Vector2,
  WebGLRenderTarget,
  type PerspectiveCamera,
  type WebGLRenderer,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import { passes, type LevelScene } from './level-scene.ts';

const vertexShader = /* glsl */ `
  varying vec2 at;
  void main() {
    at = uv;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D wallColour, wallDepth, heatColour, heatDepth;
  uniform vec2 range, line;
  uniform float lineAngle, playerHeight;
  uniform bool parallel, seeThrough;
  varying vec2 at;

  // Of the wall and of the heat, in metres.
  vec2 distancesAt(vec2 offset) {
    vec2 depths = vec2(textureLod(wallDepth, at + offset, 0.0).r, textureLod(heatDepth, at + offset, 0.0).r);
    if (parallel) return range.x + depths * (range.y - range.x);
    return range.x * range.y / (range.y - depths * (range.y - range.x));
  }

  // Positive on a ridge and negative in a crease. On a plane it is 0 at any angle.
  vec2 bend(vec2 centre, vec2 offset, vec2 width) {
    vec2 before = (distancesAt(-offset) - centre) / width, after = (distancesAt(offset) - centre) / width;
    if (any(greaterThan(abs(at - 0.5) + offset, vec2(0.5)))) return vec2(0.0);
    vec2 slope = min(abs(before), abs(after));
    return (before + after) / (1.0 + slope + 0.3 * slope * slope);
  }

  void main() {
    vec4 wall = textureLod(wallColour, at, 0.0), heat = textureLod(heatColour, at, 0.0);
    vec3 backdrop = mix(vec3(0.115, 0.133, 0.172), vec3(0.055, 0.066, 0.09), smoothstep(0.0, 0.8, length(at - 0.5)));
    gl_FragDepth = 1.0;
    gl_FragColor = vec4(backdrop, 1.0);
    if (wall.a + heat.a == 0.0) return;

    vec2 centre = distancesAt(vec2(0.0));
    vec2 width = lineAngle * (parallel ? vec2(1.0) : centre);
    vec2 across = bend(centre, vec2(line.x, 0.0), width), down = bend(centre, vec2(0.0, line.y), width);
    vec2 ridge = smoothstep(0.25, 0.9, max(across, down)), crease = smoothstep(0.25, 0.9, -min(across, down));

    vec3 clay = mix(wall.rgb, vec3(0.8, 0.84, 0.9), 0.42 * ridge.x) * (1.0 - 0.4 * crease.x);
    bool covered = centre.x < centre.y - 2.5 * width.y - 0.02;
    if (heat.a == 0.0 || (covered && !seeThrough)) {
      gl_FragColor.rgb = mix(backdrop, clay, wall.a);
      gl_FragDepth = textureLod(wallDepth, at, 0.0).r;
      return;
    }

    // Floor casts a soft shadow on floor far below it, which tells storeys apart.
    float shadow = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
      float angle = 0.7854 * float(tap) + 0.39;
      vec2 offset = vec2(cos(angle), sin(angle)) * (tap % 2 == 0 ? 2.5 : 5.0) * line;
      float nearest = min(distancesAt(offset).y, distancesAt(-offset).y);
      shadow += smoothstep(14.0, 40.0, (centre.y - nearest) / width.y);
    }
    vec3 colour = heat.rgb * (1.0 - 0.3 * max(crease.y, ridge.y)) * (seeThrough ? 1.0 - 0.09 * shadow : 1.0);
    // Low cover stays nearly solid. The more floor a wall would hide, the clearer it gets.
    float opacity = mix(0.8, 0.22, smoothstep(0.3, 2.8, (centre.y - centre.x) / playerHeight));
    if (covered) colour = mix(colour, clay, wall.a * mix(opacity, 1.0, 0.45 * max(ridge.x, crease.x)));
    gl_FragColor.rgb = colour;
    gl_FragDepth = textureLod(heatDepth, at, 0.0).r;
  }`;

function depthTarget(): WebGLRenderTarget {
  return new WebGLRenderTarget(1, 1, {
    depthTexture: new DepthTexture(1, 1),
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });
}

/** A part of the canvas, in CSS pixels. */
export interface Viewport {
  left: number;
  width: number;
  height: number;
}

export class Compositor {
  private readonly walls = depthTarget();
  private readonly heat = depthTarget();
  private readonly uniforms = {
    wallColour: { value: this.walls.texture },
    wallDepth: { value: this.walls.depthTexture },
    heatColour: { value: this.heat.texture },
    heatDepth: { value: this.heat.depthTexture },
    range: { value: new Vector2() },
    line: { value: new Vector2() },
    lineAngle: { value: 0 },
    playerHeight: { value: 1 },
    parallel: { value: false },
    seeThrough: { value: true },
  };
  private readonly quad = new FullScreenQuad(
    new ShaderMaterial({ vertexShader, fragmentShader, uniforms: this.uniforms, depthFunc: AlwaysDepth }),
  );

  constructor(private readonly renderer: WebGLRenderer) {
    renderer.autoClear = false;
    renderer.localClippingEnabled = true;
    renderer.setClearColor(0, 0);
  }

  draw(scene: LevelScene, camera: PerspectiveCamera | OrthographicCamera, viewport: Viewport, seeThrough: boolean) {
    const { renderer, uniforms } = this;
    const ratio = renderer.getPixelRatio();
    const [width, height] = [viewport.width, viewport.height].map((size) => Math.max(1, Math.floor(size * ratio)));
    for (const [target, pass] of [
      [this.walls, passes.architecture],
      [this.heat, passes.heat],
    ] as const) {
      target.setSize(width, height);
      camera.layers.set(pass);
      renderer.setRenderTarget(target);
      renderer.clear();
      renderer.render(scene, camera);
    }

    const linePixels = Math.max(1, Math.floor(ratio / 1.5));
    uniforms.range.value.set(camera.near, camera.far);
    uniforms.line.value.set(linePixels / width, linePixels / height);
    uniforms.lineAngle.value = (2 * linePixels) / (camera.projectionMatrix.elements[5] * height);
    uniforms.parallel.value = camera instanceof OrthographicCamera;
    uniforms.playerHeight.value = scene.shown.evaluation.player.height;
    uniforms.seeThrough.value = seeThrough;
    renderer.setRenderTarget(null);
    renderer.setViewport(viewport.left, 0, viewport.width, viewport.height);
    this.quad.render(renderer);
    camera.layers.set(passes.overlay);
    renderer.clearStencil();
    renderer.render(scene, camera);
  }
}

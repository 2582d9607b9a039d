import { Mesh, Plane, Scene, Vector3, type BufferGeometry, type Material, type Object3D } from 'three';
import type { Answer, Frame, Layer, Marker, Palette, Vec3 } from '../../../wasm/api/types.ts';
import { raised, reframed } from '../space/frame.ts';
import { geometryOf } from '../space/geometry.ts';
import type { Imported, Look, Part, Place, Shown } from '../state/types.ts';
import { ArchitectureMaterial } from './architecture-material.ts';
import { createFigure } from './figure.ts';
import { HeatMesh } from './heat-mesh.ts';
import { Lines } from './lines.ts';
import { PlayMarks, type Play } from './play-marks.ts';
import { markerSegments, pathSegments, raySegments } from './strokes.ts';
import { Tint } from './tint.ts';

/** The scene's three.js layers, which are drawn apart. */
export const passes = { architecture: 0, heat: 1, overlay: 2 };

/**
 * Those of the last scene released, bare and painted. three.js deletes a shader with its last material, and would
 * compile them all again before each new heat could show.
 */
const lastMaterials = new Map<boolean, Material[]>();

export interface Dressing {
  look: Look;
  layer?: Layer;
  palette: Palette;
  markers: Marker[];
  selectedMarker?: Marker;
  place?: Place;
  figureAt?: Vec3;
  imported?: Imported;
  selectedPart?: Part;
  play?: Play;
  answer?: Answer;
}

/** One version of a level, ready to draw. */
export class LevelScene extends Scene {
  private readonly walls: Mesh<BufferGeometry, ArchitectureMaterial>;
  private readonly heat?: HeatMesh;
  private readonly slice = new Plane(new Vector3(0, -1, 0));
  private readonly paths = new Lines(0x10131a, 1.2, 0.34, this.slice);
  private readonly markerLines = new Lines(0xb9c6ff, 1.3, 0.7, this.slice);
  private readonly rays = new Lines(0x19d3ae, 1.1, 0.6, this.slice);
  private readonly tints = [new Tint(0xc792ff, this.slice, false), new Tint(0x19d3ae, this.slice, true)];
  private readonly figure = createFigure();
  private readonly play = new PlayMarks(this.slice);

  /** `shown` may be replaced by another with the same mesh and drawing. */
  constructor(public shown: Shown) {
    super();
    const { evaluation, drawing } = shown;
    const geometry = geometryOf(evaluation.mesh);
    geometry.computeBoundingSphere();
    this.walls = new Mesh(geometry, new ArchitectureMaterial(drawing));
    this.addTo(passes.architecture, this.walls);
    if (drawing) this.addTo(passes.heat, (this.heat = new HeatMesh(drawing.surface)));
    this.figure.scale.setScalar(evaluation.player.height);
    this.addTo(passes.overlay, this.paths, this.markerLines, this.rays, this.figure, ...this.tints, ...this.play.parts);
  }

  /** How far from the origin the level reaches. Strays beyond ten kilometres aren't worth the depth buffer. */
  get reach(): number {
    const { center, radius } = this.walls.geometry.boundingSphere!;
    return Math.min(10_000, center.length() + radius + 1);
  }

  /** Lines this version up with another of the same level. `own` is its frame in that one's file. */
  alignTo(frame: Frame, own = this.shown.evaluation.frame) {
    this.position.copy(reframed(own, frame, new Vector3()));
    this.rotation.y = frame.heading - own.heading;
    this.scale.setScalar(frame.metres_per_unit / own.metres_per_unit);
    this.updateMatrixWorld();
  }

  dress(dressing: Dressing) {
    const { look, layer, palette, markers, selectedMarker, place, figureAt, imported, selectedPart, play, answer } =
      dressing;
    const { evaluation } = this.shown;
    const walking = look.mode === 'walk';
    this.slice.constant = (walking ? undefined : look.slice) ?? 1e9;
    const slice = (this.slice.constant - this.position.y) / this.scale.y;
    this.walls.material.setCuts(look.cutaway && !walking, slice);
    if (this.heat) {
      this.heat.material.uniforms.slice.value = slice;
      this.heat.visible = layer !== undefined;
      if (layer) this.heat.paint(layer, palette, evaluation.layers);
    }

    // Sampled paths would be taken for tracks.
    const paths = look.paths && !answer && !play?.report.query.tracks && !play?.report.query.events && evaluation.paths;
    this.paths.draw([paths], () => (paths ? pathSegments(evaluation) : []));
    this.play.draw(play, answer, evaluation.player);
    this.markerLines.draw([markers, selectedMarker], () => markerSegments(evaluation.frame, markers, selectedMarker));
    this.rays.draw([place], () =>
      place?.rays ? raySegments(raised(place.at, evaluation.player.eye_height), place.rays) : [],
    );
    // Sky would veil all the rest.
    this.tints[0].draw(imported, imported, ({ taken_as }) => taken_as !== 'solid' && taken_as !== 'sky');
    this.tints[1].draw(imported, selectedPart, (part) => part === selectedPart);
    this.figure.visible = figureAt !== undefined && figureAt.y < slice;
    if (figureAt) this.figure.position.copy(figureAt);
  }

  release() {
    const parts = [
      this.walls,
      this.heat ?? [],
      this.paths,
      this.markerLines,
      this.rays,
      this.figure,
      this.tints,
      this.play.parts,
    ].flat();
    for (const { geometry } of parts) geometry.dispose();
    for (const material of lastMaterials.get(!this.heat) ?? []) material.dispose();
    lastMaterials.set(
      !this.heat,
      parts.map(({ material }) => material),
    );
  }

  private addTo(pass: number, ...objects: Object3D[]) {
    for (const object of objects) {
      object.layers.set(pass);
      object.frustumCulled = false;
    }
    this.add(...objects);
  }
}

// A playtest's tracks and events, or one tester's track and painting. They are drawn in depth, so that the slice and
// the storeys above hide them.
import { BufferAttribute, BufferGeometry, Color, Points, ShaderMaterial, type Camera, type Plane } from 'three';
import type { Answer, PlayGroup, Player, PlaytestReport, ShownTrack } from '../../../wasm/api/types.ts';
import { distance, pointAt } from '../space/frame.ts';
import { placeAt, segmentsOf, tracksIn } from '../space/tracks.ts';
import type { Replay } from '../state/types.ts';
import { feelingColour, groupColours, teamColour, teamKey } from './colours.ts';
import { Lines } from './lines.ts';
import { disc, fontOf, ink, opacityOf, spotOf, type Pane } from './pins.ts';

/** What one pane draws of a playtest. */
export interface Play {
  report: PlaytestReport;
  /** Only this one, where the groups are side by side. */
  group?: number;
  replay?: Replay;
}

/** How long a replay shows the way that a player came, and an event. */
const lingerSeconds = 6;
const mostNamed = 24;
/** In neither ramp, and unlike the white of an item's pin. */
const eventColour = '#8dff9e';

const groupsOf = ({ report, group }: Play) => report.groups.filter((_, i) => (group ?? i) === i);
const colourOfGroup = ({ groups }: PlaytestReport, group: PlayGroup) =>
  groups.length > 1 ? groupColours[groups.indexOf(group)] : undefined;

function colouredTracks(play: Play): [ShownTrack, string][] {
  if (!play.report.query.tracks) return [];
  const teams = [...new Set(tracksIn(play.report.groups).map(({ team }) => teamKey(team)))].sort();
  return groupsOf(play).flatMap((group) =>
    group.tracks.map((track): [ShownTrack, string] => [
      track,
      colourOfGroup(play.report, group) ?? (track.team ? teamColour(track.team, teams) : '#ffffff'),
    ]),
  );
}

// A dot is drawn a little nearer than it is, or the floor would cut off its lower half.
const vertexShader = /* glsl */ `
  uniform float size, slice;
  attribute vec3 tint;
  varying vec3 colour;
  void main() {
    colour = tint;
    vec4 seen = modelViewMatrix * vec4(position, 1.0);
    gl_Position = projectionMatrix * seen;
    vec4 nearer = projectionMatrix * (seen + vec4(0.0, 0.0, min(0.9, -0.1 * seen.z), 0.0));
    gl_Position.z = position.y > slice ? 2.0 * gl_Position.w : nearer.z / nearer.w * gl_Position.w;
    gl_PointSize = size;
  }`;

const fragmentShader = /* glsl */ `
  varying vec3 colour;
  void main() {
    float radius = 2.0 * length(gl_PointCoord - 0.5);
    if (radius > 1.0) discard;
    gl_FragColor = vec4(radius > 0.66 ? vec3(0.07, 0.08, 0.11) : colour, 1.0);
  }`;

/** For each of the positions, the colour of its part. */
function joined(parts: [positions: ArrayLike<number>, colour: string][], inShader = false) {
  const positions = new Float32Array(parts.reduce((sum, [{ length }]) => sum + length, 0));
  const colours = new Float32Array(positions.length);
  let end = 0;
  for (const [part, name] of parts) {
    const colour = inShader ? new Color(name).convertLinearToSRGB() : new Color(name);
    positions.set(part, end);
    for (const last = end + part.length; end < last; end += 3) colour.toArray(colours, end);
  }
  return [positions, colours] as const;
}

class Dots extends Points<BufferGeometry, ShaderMaterial> {
  private diameter = 0;

  constructor(slice: Plane) {
    const uniforms = { size: { value: 0 }, slice: { value: 0 } };
    super(new BufferGeometry(), new ShaderMaterial({ vertexShader, fragmentShader, uniforms, transparent: true }));
    this.renderOrder = 1;
    this.onBeforeRender = (renderer) => {
      uniforms.size.value = this.diameter * renderer.getPixelRatio();
      uniforms.slice.value = slice.constant;
    };
  }

  set(positions: Float32Array, colours: Float32Array) {
    this.geometry.dispose();
    this.geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('tint', new BufferAttribute(colours, 3));
    this.diameter = positions.length > 3 * 500 ? 5.5 : 9;
    this.visible = positions.length > 0;
  }
}

export class PlayMarks {
  readonly parts: [casing: Lines, tracks: Lines, eventLines: Lines, events: Dots];
  private drawnFrom: unknown[] = [];

  constructor(slice: Plane) {
    const lines = (color: number, width: number, opacity: number) => new Lines(color, width, opacity, slice);
    this.parts = [lines(0x11141b, 4.5, 0.7), lines(0xffffff, 1, 1), lines(0xffffff, 1.2, 0.6), new Dots(slice)];
    this.parts[1].material.vertexColors = true;
    this.parts[0].renderOrder = -1;
  }

  draw(play: Play | undefined, answer: Answer | undefined, player: Player) {
    const inputs = [play?.report, play?.group, play?.replay, answer];
    if (this.drawnFrom.length > 0 && inputs.every((input, i) => input === this.drawnFrom[i])) return;
    this.drawnFrom = inputs;
    for (const part of this.parts) {
      part.position.y = 0.15 * player.height;
      part.visible = false;
    }
    if (answer) return this.drawAnswer(answer, player);
    if (!play) return;
    this.drawTracks(play);
    this.drawEvents(play);
  }

  private drawAnswer({ track, good, bad }: Answer, { speed }: Player) {
    const ends: number[] = [];
    for (let i = 1; i < track.length / 3; ++i) {
      // A second's run in a quarter of one is a teleport.
      if (distance(pointAt(track, i - 1), pointAt(track, i)) < speed)
        ends.push(...track.subarray(3 * i - 3, 3 * i + 3));
    }
    this.drawLines([[ends, '#ffffff']]);
    const dots = this.parts[3];
    dots.material.depthTest = true;
    dots.set(
      ...joined(
        [
          [good, feelingColour(1)],
          [bad, feelingColour(-1)],
        ],
        true,
      ),
    );
  }

  private drawTracks(play: Play) {
    const { time, followed } = play.replay ?? {};
    const since = (track: ShownTrack) => (time === undefined || track.player === followed ? 0 : time - lingerSeconds);
    this.drawLines(colouredTracks(play).map(([track, colour]) => [segmentsOf(track, since(track), time), colour]));
  }

  private drawLines(lines: [ends: number[], colour: string][]) {
    const [casing, tracks] = this.parts;
    const [ends, colours] = joined(lines);
    // The more there are, the fainter each, so that the usual ways stand out.
    const crowding = ends.length / 6 / 1500;
    Object.assign(tracks.material, {
      linewidth: crowding > 1 ? 1.1 : 2.2,
      opacity: Math.min(1, Math.max(0.25, 1 / Math.sqrt(crowding))),
    });
    tracks.set(ends, colours);
    if (crowding <= 1) casing.set(ends);
  }

  private drawEvents(play: Play) {
    const [, , lines, dots] = this.parts;
    const { report, replay } = play;
    const groups = report.query.events ? groupsOf(play) : [];
    const parts = groups.map((group): [Float32Array, string] => {
      const { positions, times } = group.events;
      const isNow = (time: number) => !replay || (time <= replay.time && time > replay.time - lingerSeconds);
      return [positions.filter((_, i) => isNow(times[Math.floor(i / 3)])), colourOfGroup(report, group) ?? eventColour];
    });
    dots.material.depthTest = !report.logs.problem;
    dots.set(...joined([...parts, [report.logs.positions, '#ffc76b']], true));
    // A line starts at its event.
    const shown = new Set(parts.flatMap(([at]) => [...at.keys()].filter((i) => i % 3 === 0).map((i) => keyAt(at, i))));
    const isShown = (_: number, i: number, ends: Float32Array) => shown.has(keyAt(ends, i - (i % 6)));
    lines.set(joined(groups.map(({ events }) => [events.lines.filter(isShown), '#ffffff']))[0]);
  }
}

const keyAt = (positions: Float32Array, at: number) => positions.subarray(at, at + 3).join();

/** The players of a replay. Like the pins they are flat, and faint under another storey. */
export function drawPlayers(pen: CanvasRenderingContext2D, pane: Pane, camera: Camera) {
  const { play } = pane;
  if (!play?.replay) return;
  const { time, followed } = play.replay;
  const tracks = colouredTracks(play);
  Object.assign(pen, { font: fontOf(12, 600), textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
  for (const [track, colour] of tracks) {
    const place = placeAt(track, time);
    const spot = place && spotOf(pane, camera, place);
    if (!spot) continue;
    const isFollowed = track.player === followed;
    const isNamed = tracks.length <= mostNamed;
    pen.globalAlpha = opacityOf(pane, camera, place);
    disc(pen, spot, isFollowed ? 8 : isNamed ? 6 : 4, colour, isFollowed ? '#fff' : ink);
    if (!isNamed) continue;
    Object.assign(pen, { strokeStyle: ink, lineWidth: 3 }).strokeText(track.player, spot.x, spot.y - 16, 120);
    Object.assign(pen, { fillStyle: '#fff' }).fillText(track.player, spot.x, spot.y - 16, 120);
  }
  pen.globalAlpha = 1;
}

// A level in our own plain tiles, as SVG in which a tile is one unit wide.
import { tileKinds, type TileKind, type TileLevel } from '../../../../wasm/api/types.ts';

interface Look {
  name: string;
  colour: string;
  /** A path from the tile's top left corner. Without one, the tile is filled and joins its neighbours. */
  shape?: string;
}

const box = 'm.06.06h.88v.88h-.88z';
const dome = 'm.02 1v-.4a.48.48 0 0 1 .96 0v.4z';
const flag = 'm.2 1v-1.6l1 .45l-.8.4v.75z';

const looks: Record<Exclude<TileKind, 'empty'>, Look> = {
  backdrop: { name: 'Backdrop', colour: '#232b3b' },
  ground: { name: 'Ground', colour: '#55617a' },
  block: { name: 'Block', colour: '#8793ab', shape: box },
  platform: { name: 'Jump-through platform', colour: '#aab6cc', shape: 'h1v.4h-1z' },
  brick: { name: 'Brick', colour: '#b08968', shape: 'm.06.06h.88v.38h-.88zm0 .5h.88v.38h-.88z' },
  coin_box: { name: 'Coin box', colour: '#f2c94c', shape: box },
  powerup_box: { name: 'Power-up', colour: '#4be3c2', shape: box },
  hidden_box: { name: 'Hidden box', colour: '#f2c94c99', shape: `${box}m.18.18v.52h.52v-.52z` },
  coin: { name: 'Coin', colour: '#ffe07a', shape: 'm.5.18a.32.32 0 1 0 .01 0z' },
  pipe: { name: 'Pipe', colour: '#4c9470' },
  plant_pipe: { name: 'Pipe with a plant', colour: '#a05a8f' },
  cannon: { name: 'Cannon', colour: '#d8dee9', shape: 'm0 .1h1v.5h-.25v.4h-.5v-.4h-.25z' },
  walker: { name: 'Walking enemy', colour: '#ff6b6b', shape: dome },
  shelled: { name: 'Shelled enemy', colour: '#ff8ccf', shape: 'm0 1l.25-.85h.5l.25.85z' },
  spiky: { name: 'Spiky enemy', colour: '#ff6b6b', shape: 'm0 1v-.8l.28.35l.22-.55l.22.55l.28-.35v.8z' },
  flyer: { name: 'Flying enemy', colour: '#c792ff', shape: 'm-.1.1l.6.3l.6-.3l-.6.85z' },
  hazard: { name: 'Hazard', colour: '#e5484d', shape: 'm0 1l.25-.7l.25.7l.25-.7l.25.7z' },
  start: { name: 'Start', colour: '#eef1f6', shape: 'm.1 0l.85.5l-.85.5z' },
  finish: { name: 'Finish', colour: '#eef1f6', shape: flag },
};

function lookOf(kind: number): Look | undefined {
  const name = tileKinds[kind];
  return name === 'empty' ? undefined : looks[name];
}

/** One path for each kind of tile, with the level's top left corner at the origin. */
export function Tiles({ width, height, tiles }: Omit<TileLevel, 'name'>) {
  const outlines = new Map<Look, string>();
  for (let x = 0; x < width; x++) {
    for (let y = 0, run = 1; y < height; y += run, run = 1) {
      const kind = tiles[x * height + y];
      const look = lookOf(kind);
      if (!look) continue;
      while (!look.shape && y + run < height && tiles[x * height + y + run] === kind) run++;
      outlines.set(look, `${outlines.get(look) ?? ''}M${x} ${height - y - run}${look.shape ?? `h1v${run}h-1z`}`);
    }
  }
  return [...outlines].map(([{ colour, shape }, d]) => (
    <path d={d} fill={colour} shape-rendering={shape ? 'auto' : 'crispEdges'} />
  ));
}

/** The kinds of tile that the levels have, each with a picture of one. */
export function TileKey({ levels }: { levels: TileLevel[] }) {
  const used = [...tileKinds.keys()].filter((kind) => lookOf(kind) && levels.some(({ tiles }) => tiles.includes(kind)));
  return (
    <ul class="tile-key" aria-label="Tiles">
      {used.map((kind) => (
        <li class="row">
          <svg viewBox="0 0 1 1" aria-hidden="true">
            <Tiles width={1} height={1} tiles={Uint8Array.of(kind)} />
          </svg>
          {lookOf(kind)?.name}
        </li>
      ))}
    </ul>
  );
}

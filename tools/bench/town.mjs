// Makes up a large level: rolling ground, buildings of two to four storeys with stairs, items and trees.
import { writeFileSync } from 'node:fs';

const storey = 3;
const steps = 12;

/** @param {number} x @param {number} z */
const groundAt = (x, z) => 3 * Math.sin(x / 47) * Math.cos(z / 61) + 1.5 * Math.sin((x + z) / 29);

class Town {
  /** @type {string[]} */
  lines = [];
  markers = ['kind,x,y,z,name'];
  vertices = 0;
  seed = 1;

  /** From 0 to 1, by Park and Miller's generator. */
  random() {
    return (this.seed = (this.seed * 48271) % 2147483647) / 2147483647;
  }

  /** @param {...number[]} corners */
  face(...corners) {
    for (const corner of corners) this.lines.push(`v ${corner.map((value) => value.toFixed(3)).join(' ')}`);
    this.lines.push(`f ${corners.map(() => ++this.vertices).join(' ')}`);
  }

  /** @param {number[]} low @param {number[]} high */
  box(low, high) {
    const corner = (/** @type {number} */ bits) => [0, 1, 2].map((axis) => ((bits >> axis) & 1 ? high : low)[axis]);
    for (const side of ['0462', '1375', '0154', '2673', '0231', '4576'])
      this.face(...[...side].map(Number).map(corner));
  }

  /** @param {string} kind @param {number[]} at */
  mark(kind, at, name = '') {
    this.markers.push([kind, ...at.map((value) => value.toFixed(2)), name].join());
  }

  /** @param {number} x @param {number} z */
  building(x, z) {
    const [right, back] = [x + 14 + 8 * this.random(), z + 12 + 6 * this.random()];
    const storeys = 2 + Math.floor(3 * this.random());
    const doorstep = groundAt(x, z + 6) + 0.1;
    for (let i = 0; i <= storeys; i++) {
      const y = doorstep + i * storey;
      // The stairs run along the front and the back wall in turn, under a gap in the next floor.
      const [well, beyond] = i % 2 === 1 ? [z, z + 2] : [back - 2, back];
      const closed = i === 0 || i === storeys;
      this.box(
        [x, y - (i === 0 ? 4 : 0.2), closed || well > z ? z : beyond],
        [right, y, closed || well === z ? back : well],
      );
      if (!closed) this.box([x + 7, y - 0.2, well], [right, y, beyond]);
      if (i === storeys) break;
      const flight = i % 2 === 0 ? z : back - 2;
      for (let step = 1; step <= steps && i + 1 < storeys; step++)
        this.box([x + 2 + (5 * (step - 1)) / steps, y, flight], [x + 7, y + (storey * step) / steps, flight + 2]);
      for (const side of [z, back]) this.box([x, y, side - 0.15], [right, y + storey, side + 0.15]);
      for (const side of [x, (x + right) / 2 + 1, right]) {
        const sill = i === 0 || (side !== x && side !== right) ? 0 : 1.2;
        this.box([side - 0.15, y, z], [side + 0.15, y + storey, z + 5]);
        this.box([side - 0.15, y, z + 7], [side + 0.15, y + storey, back]);
        this.box([side - 0.15, y + 2.2, z + 5], [side + 0.15, y + storey, z + 7]);
        if (sill > 0) this.box([side - 0.15, y, z + 5], [side + 0.15, y + sill, z + 7]);
      }
    }
    const name = ['weapon_rifle', 'armour', 'health', 'ammo'][Math.floor(4 * this.random())];
    this.mark('item', [x + 4, doorstep + storey * Math.floor(storeys * this.random()), z + 6], name);
  }

  /** @param {number} x @param {number} z */
  tree(x, z) {
    const y = groundAt(x, z);
    const ring = (/** @type {number} */ i, /** @type {number} */ radius, /** @type {number} */ up) => [
      x + radius * Math.cos((i * Math.PI) / 3),
      y + up,
      z - radius * Math.sin((i * Math.PI) / 3),
    ];
    for (let i = 0; i < 6; i++) {
      this.face(ring(i, 0.25, -0.5), ring(i + 1, 0.25, -0.5), ring(i + 1, 0.25, 3), ring(i, 0.25, 3));
      this.face(ring(i, 2, 3), ring(i + 1, 2, 3), [x, y + 8, z]);
    }
  }
}

/**
 * Writes NAME.obj and NAME.markers.csv, in metres.
 * @param {string} name
 * @param {{ metres: number, buildings: number, trees: number }} size
 */
export function writeTown(name, { metres, buildings, trees }) {
  const town = new Town();
  const on = (/** @type {number} */ x, /** @type {number} */ z) => [x, groundAt(x, z), z];
  for (let x = 0; x < metres; x += 5) {
    for (let z = 0; z < metres; z += 5) town.face(on(x, z), on(x, z + 5), on(x + 5, z + 5), on(x + 5, z));
  }
  const across = Math.ceil(Math.sqrt(buildings));
  const plot = metres / across;
  for (let i = 0; i < buildings; i++) {
    const [x, z] = [i % across, Math.floor(i / across)].map((at) => at * plot + 6 + (plot - 34) * town.random());
    town.building(x, z);
  }
  for (let i = 0; i < trees; i++) town.tree(metres * town.random(), metres * town.random());
  for (let i = 0; i < 8; i++) {
    const [x, z] = [0, 1].map(() => Math.floor(across * town.random()) * plot + 2);
    town.mark('spawn', on(x, z));
  }
  writeFileSync(`${name}.obj`, `${town.lines.join('\n')}\n`);
  writeFileSync(`${name}.markers.csv`, `${town.markers.join('\n')}\n`);
}

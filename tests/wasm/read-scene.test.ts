import { expect, test, vi } from 'vitest';
import { faultOf, loadPlayheat } from '../../wasm/api/index.ts';
import { brokenFiles, gltf, groundBuffer, obj, ply, soundFiles, textFbx } from '../support/mesh-files.ts';
import { measure } from '../support/scenes.ts';

const { readScene } = await loadPlayheat();
const fileOf = (name: string, contents: string | Buffer) => ({ name, bytes: Buffer.from(contents) });
const read = (name: string, contents: string | Buffer) => readScene([fileOf(name, contents)]);

test('level files are known by their extension, in any case', async () => {
  expect((await read('a.b.OBJ', obj)).name).toBe('a.b');
  for (const name of ['a.bin', 'obj', 'a.markers.csv'])
    await expect(read(name, obj)).rejects.toThrow(/none of these files is a level/);
});

test.each(Object.entries(soundFiles))('%s is the square of ground', async (name, contents) => {
  expect(measure(await read(name, contents))).toEqual({ triangles: 2, area: 400, low: [0, 0, 0], high: [20, 0, 20] });
});

test.each(brokenFiles)('%s is refused with its cause', async (name, contents, cause) => {
  const error = await read(name, contents).then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error?.message).toMatch(cause);
  expect(error.message.startsWith(`${name}: `)).toBe(true);
  expect(faultOf(error)).toBeDefined();
});

test('a concave face is not filled in, and far coordinates keep their digits', async () => {
  const outline = [
    [2, 1],
    [1, 1],
    [1, 2],
    [0, 2],
    [0, 0],
    [2, 0],
  ].map(([x, z]) => [5_400_000.125 + x, 0, z]);
  const files = {
    'l.obj': `${outline.map((p) => `v ${p.join(' ')}\n`).join('')}l 1 2\nf 1 2 3 4 5 6\n`,
    'l.ply': ply(outline, [[0, 1, 2, 3, 4, 5]]),
  };
  for (const [name, contents] of Object.entries(files)) {
    expect(measure(await read(name, contents))).toMatchObject({ triangles: 4, area: 3, low: [5_400_000.125, 0, 0] });
  }
});

test('an OBJ gives its groups, objects and materials', async () => {
  const { parts } = await read('a.obj', `o House\r\nusemtl sky 1\r\n${obj}g Door\rf -1 -2 \\\n-3 # back`);
  expect(parts.map(({ names, material, triangle_count }) => [names, material, triangle_count])).toEqual([
    [['House'], 'sky 1', 2],
    [['Door', 'House'], 'sky 1', 1],
  ]);
});

test('a glTF gives names as written, extras and positions, and fetches nothing', async () => {
  const fetched = vi.spyOn(globalThis, 'fetch');
  const nodes = [
    { name: 'a.b c', mesh: 0, children: [1], scale: [-2, 1, 1] },
    { name: 'spawn', translation: [1, 2, 3], extras: { team: 'red' } },
  ];
  const textured = { images: [{ uri: 'https://example.invalid/a.png' }], textures: [{ source: 0 }] };
  const files = [
    fileOf('Level Data.BIN', groundBuffer),
    fileOf('my.level.gltf', gltf({ nodes, ...textured }, { uri: 'data/level%20data.bin' })),
  ];
  const scene = await readScene(files);
  expect(scene.name).toBe('my.level');
  expect(measure(scene).low[0]).toBe(-40);
  expect(scene.parts[1]).toMatchObject({
    names: ['spawn', 'a.b c'],
    extras: '{"team":"red"}',
    position: { x: -2, y: 2, z: 3 },
  });
  expect(fetched).not.toHaveBeenCalled();
});

test("an FBX keeps its own coordinates, and gives its unit, axis and the designer's properties", async () => {
  const settings = 'P: "UpAxis", "int", "Integer", "",2\nP: "UnitScaleFactor", "double", "Number", "",2.54';
  const scene = await read('a.fbx', textFbx({ settings, models: ['P: "kind", "KString", "", "U", "water"'] }));
  expect(scene).toMatchObject({
    declared_up: 'z',
    declared_metres_per_unit: 0.0254,
    parts: [{ extras: '{"kind":"water"}' }],
  });
  expect([...scene.vertices.subarray(3, 6)]).toEqual([0, 0, 20]);
});

test('a glTF says what is hidden, skinned or see-through, and gives its colliders', async () => {
  const primitives = [0, 1, 2].map((material) => ({ attributes: { POSITION: 0 }, indices: 1, material }));
  const { parts, ...scene } = await read(
    'a.gltf',
    gltf({
      scenes: [{ nodes: [0, 2, 3, 5] }],
      nodes: [
        { children: [1], extensions: { KHR_node_visibility: { visible: false } } },
        { name: 'below' },
        { mesh: 0, skin: 0 },
        { children: [4] },
        { name: 'helmet' },
        { name: 'body', translation: [0, 5, 0], extensions: { OMI_physics_body: { collider: { shape: 0 } } } },
      ],
      skins: [{ joints: [3] }],
      meshes: [{ primitives }],
      materials: [
        {},
        { alphaMode: 'MASK' },
        { alphaMode: 'BLEND', pbrMetallicRoughness: { baseColorFactor: [1, 1, 1, 0.2] } },
      ],
      extensions: { OMI_physics_shape: { shapes: [{ type: 'box', box: { size: [1, 2, 3] } }] } },
    }),
  );
  expect(parts.map(({ presence }) => presence).join(' ')).toBe(`hidden hidden ${'skinned '.repeat(5)}shown shown`);
  expect(parts.slice(2, 5).map(({ alpha }) => alpha)).toEqual(['opaque', 'cut_out', 'see_through']);
  expect(parts.at(-1)).toMatchObject({ names: ['collider', 'body'], triangle_count: 12 });
  expect(measure({ ...scene, parts, indices: scene.indices.subarray(18) })).toMatchObject({
    area: expect.closeTo(22),
    low: [-0.5, 4, -1.5].map((value) => expect.closeTo(value)),
  });
});

test('an FBX node is hidden with its parent, unless it inherits no visibility', async () => {
  const models = ['P: "Visibility", "Visibility", "", "A",0', '', 'P: "Visibility Inheritance", "", "", "",0'];
  const links = [
    [10, 0],
    [11, 10],
    [12, 10],
  ];
  const { parts } = await read('a.fbx', textFbx({ models, links }));
  expect(parts.map(({ presence }) => presence)).toEqual(['hidden', 'hidden', 'shown']);
});

test("TrenchBroom's OBJ sends its user to the .map", async () => {
  expect((await read('a.obj', `o entity0_brush0\n${obj}`)).notices).toEqual([expect.stringContaining('Open the .map')]);
  expect((await read('a.obj', `o entity\n${obj}`)).notices).toEqual([]);
});

test('any one changed byte gives a scene or an explained error', async () => {
  for (const [name, contents] of Object.entries(soundFiles)) {
    const bytes = Buffer.from(contents);
    for (let at = 0; at < bytes.length; at += 3) {
      const changed = Buffer.from(bytes).fill([0, 45, 57, 255][at % 4], at, at + 1);
      const problem = await read(name, changed).then(
        ({ indices, vertices }) => indices.some((index) => 3 * index >= vertices.length),
        (error) => [undefined, 'internal'].includes(faultOf(error)),
      );
      expect(problem, `${name} at ${at}`).toBe(false);
    }
  }
});

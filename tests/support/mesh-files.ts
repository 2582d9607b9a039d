// Small mesh files, sound and broken, that the API and the command must treat alike.
import { deflateSync } from 'node:zlib';

type Numbers = Float32Array | Uint32Array | Int32Array | Float64Array;
const bytesOf = (values: Numbers) => Buffer.from(values.buffer);
const u32 = (...values: number[]) => bytesOf(Uint32Array.from(values));

/** A square of ground, 20 m wide, with y up. */
const corners = [0, 0, 0, 0, 0, 20, 20, 0, 20, 20, 0, 0];
const faces = [0, 1, 2, 0, 2, 3];
const point = (corner: number) => corners.slice(3 * corner, 3 * corner + 3);

export const obj = `${[0, 1, 2, 3].map((i) => `v ${point(i).join(' ')}\n`).join('')}f 1/1 2/1 3/1\nf 1/1 3/1 4/1\n`;

export const groundBuffer = Buffer.concat([bytesOf(Float32Array.from(corners)), u32(...faces)]);

export function gltf(changes: object = {}, buffer: object = {}) {
  return JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1 }] }],
    accessors,
    bufferViews: [{ buffer: 0, byteLength: 72 }],
    buffers: [
      { byteLength: 72, uri: `data:application/octet-stream;base64,${groundBuffer.toString('base64')}`, ...buffer },
    ],
    ...changes,
  });
}

const accessors = [
  { bufferView: 0, componentType: 5126, type: 'VEC3', count: 4 },
  { bufferView: 0, byteOffset: 48, componentType: 5125, type: 'SCALAR', count: 6 },
];

function glb() {
  const json = gltf({}, { uri: undefined }).padEnd(600);
  const chunks = [u32(600), Buffer.from(`JSON${json}`), u32(72), Buffer.from('BIN\0'), groundBuffer];
  return Buffer.concat([Buffer.from('glTF'), u32(2, 700), ...chunks]);
}

export function ply(vertices: number[][], polygons: number[][], listed = vertices.length) {
  const header = `ply\nformat ascii 1.0\nelement vertex ${listed}\n${[...'xyz'].map((axis) => `property double ${axis}\n`).join('')}`;
  const rows = [...vertices, ...polygons.map((polygon) => [polygon.length, ...polygon])].map(
    (row) => `${row.join(' ')}\n`,
  );
  return `${header}element face ${polygons.length}\nproperty list uchar int vertex_indices\nend_header\n${rows.join('')}`;
}

const triangles = [faces.slice(0, 3), faces.slice(3)].map((face) => face.map(point));
const facets = triangles.map((face) => face.map((p) => `vertex ${p.join(' ')}\n`).join(''));
const textStl = `solid a\n${facets.map((facet) => `facet normal 0 1 0\nouter loop\n${facet}endloop\nendfacet\n`).join('')}endsolid\n`;
const binaryStl = Buffer.concat([
  Buffer.from('solid, as some exporters start'.padEnd(80)),
  u32(2),
  ...triangles.flatMap((face) => [bytesOf(Float32Array.from([0, 1, 0, ...face.flat()])), Buffer.alloc(2)]),
]);

/** `models` are their own properties. The first holds the ground. */
export function textFbx({
  settings = 'P: "UnitScaleFactor", "double", "Number", "",100',
  models = [''],
  links = [[10, 0]],
}) {
  const model = (properties: string, i: number) =>
    `Model: ${10 + i}, "Model::node${i}", "${i === 0 ? 'Mesh' : 'Null'}" {\nVersion: 232\nProperties70: {\n${properties}\n}\n}\n`;
  return `; FBX 7.4.0 project file
FBXHeaderExtension: {\nFBXVersion: 7400\n}
GlobalSettings: {\nProperties70: {\n${settings}\n}\n}
Objects: {
Geometry: 1, "Geometry::ground", "Mesh" {
Vertices: *12 {\na: ${corners}\n}
PolygonVertexIndex: *4 {\na: 0,1,2,-4\n}
}
${models.map(model).join('')}}
Connections: {\n${[[1, 10], ...links].map((link) => `C: "OO",${link}\n`).join('')}}
`;
}

const fbxHeader = Buffer.concat([Buffer.from('Kaydara FBX Binary  \0\x1a\0'), u32(7400)]);

type FbxRecord = [name: string, values: Buffer[], ...children: FbxRecord[]];

function binaryRecords(records: FbxRecord[], at: number): Buffer {
  let bytes = Buffer.alloc(0);
  for (const [name, values, ...children] of records) {
    const own = Buffer.concat([Buffer.of(name.length), Buffer.from(name), ...values]);
    const start = at + bytes.length + 12 + own.length;
    const inner = children.length > 0 ? binaryRecords(children, start) : Buffer.alloc(0);
    bytes = Buffer.concat([bytes, u32(start + inner.length, values.length, 0), own, inner]);
  }
  // A list of records ends with 13 zeros.
  return Buffer.concat([bytes, Buffer.alloc(13)]);
}

/** The ground, with compressed arrays, of which the first claims to hold `count` doubles. */
function binaryFbx(count = 12) {
  const array = (type: string, length: number, values: Numbers) => {
    const packed = deflateSync(bytesOf(values));
    return [Buffer.concat([Buffer.from(type), u32(length, 1, packed.length), packed])];
  };
  const id = (number: number) => Buffer.concat([Buffer.from('L'), u32(number, 0)]);
  const link = (child: number, parent: number): FbxRecord => [
    'C',
    [Buffer.from('S\x02\0\0\0OO'), id(child), id(parent)],
  ];
  const geometry: FbxRecord = [
    'Geometry',
    [id(1)],
    [
      'Vertices',
      array(
        'd',
        count,
        Float64Array.from(corners, (metres) => 100 * metres),
      ),
    ],
    ['PolygonVertexIndex', array('i', 4, Int32Array.of(0, 1, 2, -4))],
  ];
  const records: FbxRecord[] = [
    ['Objects', [], geometry, ['Model', [id(2)]]],
    ['Connections', [], link(1, 2), link(2, 0)],
  ];
  return Buffer.concat([fbxHeader, binaryRecords(records, fbxHeader.length)]);
}

function nestedFbx(depth: number) {
  return Buffer.concat([
    fbxHeader,
    ...Array(depth).fill(Buffer.concat([u32(27 + 14 * depth, 0, 0), Buffer.from('\x01a')])),
  ]);
}

/** The same ground in each format. */
export const soundFiles: Record<string, string | Buffer> = {
  'ground.obj': obj,
  'ground.gltf': gltf(),
  'ground.glb': glb(),
  'ground.ply': ply([0, 1, 2, 3].map(point), [[0, 1, 2, 3]]),
  'ground.fbx': textFbx({}),
  'embedded.gltf': gltf(
    { images: [{ uri: `data:;base64,${'A'.repeat(1200)}` }] },
    { uri: `data:;base64,${Buffer.concat([groundBuffer, Buffer.alloc(900)]).toString('base64')}` },
  ),
  'textured.gltf': gltf({
    extensionsRequired: ['KHR_texture_basisu', 'KHR_lights_punctual', 'ACME_gloss'],
    materials: [{ extensions: { ACME_gloss: {} } }],
  }),
  'binary.fbx': binaryFbx(),
  'text.stl': textStl,
  'binary.STL': binaryStl,
};

const chain = (length: number, fanOut: number) => [
  ...Array.from({ length }, (_, i) => ({ children: Array(fanOut).fill(i + 1) })),
  { mesh: 0 },
];
const instanced = (count: number) => ({
  accessors: [...accessors, { componentType: 5126, type: 'VEC3', count }],
  nodes: [{ mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 2 } } } }],
});
const meshopt = (count: number) => {
  const packing = { buffer: 0, byteLength: 72, byteStride: 12, mode: 'ATTRIBUTES', count };
  return { bufferViews: [{ buffer: 0, byteLength: 72, extensions: { EXT_meshopt_compression: packing } }] };
};
const draco = { KHR_draco_mesh_compression: { bufferView: 0, attributes: { POSITION: 0 } } };
const fbxChain = Array.from({ length: 300 }, (_, i) => [10 + i, i === 0 ? 0 : 9 + i]);

/** Each with what the message must say. */
export const brokenFiles: [name: string, contents: string | Buffer, cause: RegExp][] = [
  ['empty.glb', '', /is empty/],
  ['pointer.fbx', 'version https://git-lfs.github.com/spec/v1\noid sha256:0\n', /Git LFS/],
  ...['glb', 'fbx', 'stl', 'ply'].map((extension): [string, string, RegExp] => [
    `page.${extension}`,
    '<html>',
    /does not start as/,
  ]),
  ...Object.entries(soundFiles).map(([name, contents]): [string, Buffer, RegExp] => [
    `cut-${name}`,
    Buffer.from(contents).subarray(0, -3),
    /cut off/,
  ]),
  ['cut-in-vertices.obj', obj.slice(0, 20), /cut off.*line 3/],
  ['bad-index.obj', `${obj}f 1 2 9\n`, /line 7 uses vertex 9/],
  ['bad-number.obj', `v 1 2 three\n${obj}`, /vertex on line 1/],
  ['bad-index.ply', ply([point(0)], [[0, 0, 7]]), /vertex 7/],
  ['bad-index.gltf', gltf({ accessors: [{ ...accessors[0], count: 3 }, accessors[1]] }), /vertex 3/],
  ['overrun.gltf', gltf({ accessors: [{ ...accessors[0], count: 9 }, accessors[1]] }), /damaged/],
  ['missing-node.gltf', gltf({ nodes: [{ children: [5] }] }), /does not have/],
  ['version-1.gltf', gltf({ asset: { version: '1.0' } }), /not glTF 2/],
  ['lost-buffer.gltf', gltf({}, { uri: 'lost%20buffer.bin' }), /lost buffer\.bin/],
  ['remote.gltf', gltf({}, { uri: 'https://example.invalid/level.bin' }), /never read from the network/],
  ['bad-meshopt.gltf', gltf(meshopt(6)), /damaged/],
  ['bad-draco.gltf', gltf({ meshes: [{ primitives: [{ attributes: { POSITION: 0 }, extensions: draco }] }] }), /Draco/],
  ['cycle.gltf', gltf({ nodes: [{ children: [1] }, { mesh: 0, children: [0] }] }), /its own ancestor/],
  [
    'cycle.fbx',
    textFbx({
      models: ['', ''],
      links: [
        [10, 0],
        [11, 10],
        [10, 11],
      ],
    }),
    /own ancestor/,
  ],
  ['deep.gltf', gltf({ nodes: chain(100_000, 1) }), /limit of 256/],
  ['deep.fbx', textFbx({ models: fbxChain.map(() => ''), links: fbxChain }), /limit of 256/],
  ['deep-records.fbx', nestedFbx(200_000), /limit of 256/],
  ['doubling.gltf', gltf({ nodes: chain(60, 2) }), /more than the limit/],
  ['instances.gltf', gltf(instanced(9_000_000)), /10,000,000 triangles/],
  [
    'zeros.gltf',
    gltf({ accessors: [{ componentType: 5126, type: 'VEC3', count: 2e9 }, accessors[1]] }),
    /decompressed/,
  ],
  ['meshopt-bomb.gltf', gltf(meshopt(2e9)), /decompressed/],
  ['array-bomb.fbx', binaryFbx(4e9), /decompressed/],
  ['short-array.fbx', binaryFbx(13), /not as long as it says/],
  ['needs-extension.gltf', gltf({ extensionsRequired: ['ACME_folded_space'] }), /ACME_folded_space/],
  ['claims-billions.ply', ply([point(0)], [], 2e9), /30,000,000 vertices/],
];

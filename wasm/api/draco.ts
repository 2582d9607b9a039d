// @ts-expect-error: the package has no types.
import createDraco from 'draco3dgltf/draco_decoder_gltf_nodejs.js';

interface DracoMesh {
  num_faces(): number;
  num_points(): number;
}

interface Draco {
  Decoder: new () => {
    DecodeArrayToMesh(bytes: Uint8Array, length: number, mesh: DracoMesh): { ok(): boolean };
    GetAttributeByUniqueId(mesh: DracoMesh, id: number): { ptr: number };
    GetTrianglesUInt32Array(mesh: DracoMesh, bytes: number, to: number): boolean;
    GetAttributeDataArrayForAllPoints(mesh: DracoMesh, of: object, type: number, bytes: number, to: number): boolean;
  };
  Mesh: new () => DracoMesh;
  DT_FLOAT32: number;
  HEAPU8: Uint8Array;
  destroy(object: object): void;
  _malloc(bytes: number): number;
  _free(address: number): void;
}

/** A new decoder for each file, since running out of memory aborts one for good. */
export async function loadDraco() {
  // Bundlers know this form of address. Under Node, the package finds the file itself.
  const { href } = new URL('draco3dgltf/draco_decoder_gltf.wasm', import.meta.url);
  const draco: Draco = await createDraco(href.startsWith('file:') ? {} : { locateFile: () => href });

  function copiedOut(bytes: number, fill: (bytes: number, address: number) => boolean): ArrayBuffer {
    const address = draco._malloc(bytes);
    if (!fill(bytes, address)) throw new Error('Draco gave no data');
    const copy = draco.HEAPU8.slice(address, address + bytes).buffer;
    draco._free(address);
    return copy;
  }

  const decoder = new draco.Decoder();
  return (packed: Uint8Array, positionId: number) => {
    const mesh = new draco.Mesh();
    if (!decoder.DecodeArrayToMesh(packed, packed.length, mesh).ok()) return undefined;
    const positions = decoder.GetAttributeByUniqueId(mesh, positionId);
    if (positions.ptr === 0) return undefined;
    const vertices = copiedOut(12 * mesh.num_points(), (bytes, to) =>
      decoder.GetAttributeDataArrayForAllPoints(mesh, positions, draco.DT_FLOAT32, bytes, to),
    );
    const indices = copiedOut(12 * mesh.num_faces(), (bytes, to) => decoder.GetTrianglesUInt32Array(mesh, bytes, to));
    draco.destroy(mesh);
    return { vertices: new Float32Array(vertices), indices: new Uint32Array(indices) };
  };
}

// The libraries that the core's readers call. The large ones are loaded only when a file turns out to need them.
import { inflateSync } from 'fflate';

type Decoder = (...values: never[]) => unknown;

const loaders: Record<string, () => Promise<Decoder>> = {
  draco: async () => (await import('./draco.ts')).loadDraco(),
  async meshopt() {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    return (packed: Uint8Array, out: Uint8Array, count: number, stride: number, mode: string, filter: string) => {
      MeshoptDecoder.decodeGltfBuffer(out, count, stride, packed, mode, filter);
      return true;
    };
  },
};

/** No exception may pass through the core, which takes undefined for a failure. */
function guarded(decode: Decoder): Decoder {
  return (...values) => {
    try {
      return decode(...values);
    } catch {
      return undefined;
    }
  };
}

/** Calls `read`, and again if it failed for want of a decoder. */
export async function withDecoders<Result>(read: (decoders: object) => Result): Promise<Result> {
  let wanted: string | undefined;
  const decoders = {
    inflate: guarded((packed: Uint8Array, out: Uint8Array) => inflateSync(packed, { out }).length === out.length),
    ...Object.fromEntries(Object.keys(loaders).map((name) => [name, () => void (wanted = name)])),
  };
  for (; ; wanted = undefined) {
    try {
      return read(decoders);
    } catch (error) {
      if (!wanted) throw error;
      Object.assign(decoders, { [wanted]: guarded(await loaders[wanted]()) });
    }
  }
}

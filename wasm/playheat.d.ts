/** The build copies this beside playheat.js. types.d.ts gives the calls their types. */
export default function instantiate(settings: {
  wasmMemory: WebAssembly.Memory;
  /** Threads to start beside the caller's. */
  helpers: number;
}): Promise<Record<string, (values: unknown[]) => unknown>>;

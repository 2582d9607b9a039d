/** The build copies this beside playheat.js. types.d.ts gives the calls their types. */
export default function instantiate(): Promise<Record<string, (values: unknown[]) => unknown>>;

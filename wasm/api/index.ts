// Playheat's core for JavaScript, in a page, a worker or Node. docs/api.md has examples.
import instantiate from '../../build/wasm/playheat.js';
import { callNames, type Calls } from './types.ts';

export { faultOf } from './fault.ts';
export { tileKinds } from './types.ts';
export type * from './types.ts';

/** Each call takes and returns plain data. A problem with the input throws an Error that `faultOf` can name. */
export type Playheat = Calls;
export type PreferenceCalls = Pick<Calls, 'rankTileLevels' | 'decodeRanking'>;

/** One a thread. */
let instance: ReturnType<typeof instantiate> | undefined;

export async function loadPlayheat(): Promise<Playheat> {
  const module = await (instance ??= instantiate());
  const calls = callNames.map((name) => [name, (...values: unknown[]) => module[name](values)]);
  return Object.fromEntries(calls);
}

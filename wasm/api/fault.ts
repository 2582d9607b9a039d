import type { Fault } from './types.ts';

/** An error whose message is meant for the user, as the core throws them. */
export function faultError(fault: Fault, message: string): Error & { fault: Fault } {
  return Object.assign(new Error(message), { fault });
}

/** Undefined for an error that nobody foresaw. */
export function faultOf(error: unknown): Fault | undefined {
  return error instanceof Error ? (error as { fault?: Fault }).fault : undefined;
}

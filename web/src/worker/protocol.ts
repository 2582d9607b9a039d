import type { Fault } from '../../../wasm/api/types.ts';

export interface Request {
  id: number;
  job: string;
  values: unknown[];
  /** Holds the id of the latest request that is no longer wanted, where memory can be shared. */
  cancelled?: Int32Array;
}

export type Reply =
  | { kind: 'progress'; stage: string; done: number }
  | { kind: 'result'; id: number; result: unknown }
  | { kind: 'failure'; id: number; message: string; fault: Fault };

export interface Host {
  /** A number cancels the requests up to that id. */
  send(message: Request | number): void;
  close(): void;
}

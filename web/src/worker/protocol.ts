import type { Fault } from '../../../wasm/api/types.ts';

export interface Request {
  id: number;
  job: string;
  values: unknown[];
}

export type Reply =
  | { kind: 'progress'; stage: string; done: number }
  | { kind: 'result'; id: number; result: unknown }
  | { kind: 'failure'; id: number; message: string; fault: Fault };

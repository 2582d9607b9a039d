import { state, update } from '../state/store.ts';
import type { Action } from '../state/types.ts';
import { Cancelled, onProgress } from '../worker/client.ts';

let running = 0;
onProgress((stage, done) => state.busy && update({ busy: { stage, done } }));

export function tell(text: string, ...actions: Action[]) {
  update({ message: { text, actions } });
}

/** Adds to what has just been said. */
export function tellToo(text: string, ...actions: Action[]) {
  const said = state.message ?? { text: '', actions: [] };
  update({ message: { ...said, text: `${said.text} ${text}`.trim(), actions: [...said.actions, ...actions] } });
}

export function complain(problem: unknown, ...actions: Action[]) {
  if (problem instanceof Cancelled) return;
  update({ message: { text: problem instanceof Error ? problem.message : String(problem), problem: true, actions } });
}

/** Shows progress while `work` runs, and its error if it fails. */
export async function task(stage: string, work: () => Promise<unknown>): Promise<void> {
  ++running;
  update({ busy: { stage, done: state.busy?.done ?? 0 } });
  try {
    await work();
  } catch (error) {
    complain(error);
  } finally {
    if (--running === 0) update({ busy: undefined });
  }
}

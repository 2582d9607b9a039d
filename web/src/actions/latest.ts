// The last thing opened wins.
import { state, update } from '../state/store.ts';
import { call, Cancelled, cancelWork } from '../worker/client.ts';
import { task } from './task.ts';
import { enter, recall } from './workspaces.ts';

let latest: AbortController | undefined;
let opened = Promise.resolve();

/** Resolves when the last opening has finished, and is another promise for each. */
export const lastOpening = () => opened;

export function cancel() {
  latest?.abort();
  cancelWork();
  state.question?.answer();
}

/** `check` throws once the work has been overtaken. */
export function opening(stage: string, work: (check: () => void, signal: AbortSignal) => Promise<void>): Promise<void> {
  cancel();
  const { signal } = (latest = new AbortController());
  const check = () => {
    if (signal.aborted) throw new Cancelled();
  };
  update({ message: undefined });
  return (opened = task(stage, async () => {
    if (state.palettes.length === 0) update(await call('catalogue'));
    await work(check, signal);
  }));
}

export function openStored(id: string): Promise<void> {
  return opening('Opening', async (check) => {
    const workspace = await recall(id);
    check();
    enter(workspace);
  });
}

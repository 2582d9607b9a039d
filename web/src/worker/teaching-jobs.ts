import { faultOf } from '../../../wasm/api/fault.ts';
import type { Playheat } from '../../../wasm/api/index.ts';
import { withDrawing } from './drawing.ts';
import { about } from './level-jobs.ts';

export function teachingJobs(core: Playheat) {
  return {
    /** `saved` is a .level file. */
    invitationTo: (saved: Uint8Array, playtest: string, public_key: Uint8Array = new Uint8Array()) =>
      core.encodeInvitation({ playtest, level: core.decodeLevel(saved), public_key, stamp: '' }),

    /** Undefined if it is no answer. Any other failure must not lose it. */
    answerIn(bytes: Uint8Array) {
      try {
        return core.decodeAnswer(bytes);
      } catch (error) {
        if (['bad_input', 'damaged', 'cut_off', 'too_large'].includes(faultOf(error)!)) return undefined;
        throw error;
      }
    },

    /** The playtest, and its level as a blank painting. */
    openInvitation(name: string, bytes: Uint8Array) {
      const { level, stamp, playtest, public_key } = about(name, () => core.decodeInvitation(bytes));
      const { ground } = core.startWalk(level, 0);
      return { playtest, publicKey: public_key, shown: withDrawing(core, core.blankPainting({ ...ground, stamp })) };
    },

    walkInvitation: (bytes: Uint8Array, spawn: number, track: Float32Array) =>
      core.startWalk(core.decodeInvitation(bytes).level, spawn, track).level,
  };
}

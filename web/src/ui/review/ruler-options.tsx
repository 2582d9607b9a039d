import { currentRuler } from '../../state/derived.ts';
import { state } from '../../state/store.ts';
import { Facts } from '../controls.tsx';
import { formatNumber, formatSeconds } from '../format.ts';

const walk = (seconds?: number) => (seconds === undefined ? 'no way' : formatSeconds(seconds));

export function RulerOptions() {
  const ruler = currentRuler();
  if (!ruler?.result)
    return <p>{!ruler ? 'Click where to measure from.' : ruler.to ? 'Measuring…' : 'Click where to measure to.'}</p>;
  const { metres, in_sight, seconds, seconds_back } = ruler.result;
  const back: [string, string][] = walk(seconds_back) === walk(seconds) ? [] : [['Walk back', walk(seconds_back)]];
  return (
    <section aria-label="Ruler" class="ruler">
      <Facts
        rows={[
          ['Walk', walk(seconds)],
          ...back,
          ['Distance', `${formatNumber(metres)} m`],
          ['In sight', in_sight ? 'yes' : 'no'],
        ]}
      />
      {!state.source && <p class="quiet">Without the level’s file, jumps, drops and lifts are left out.</p>}
    </section>
  );
}

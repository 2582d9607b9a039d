import { ask } from '../../actions/playtest.ts';
import { currentQuery } from '../../state/playtest.ts';
import { Tick } from '../fields.tsx';

/** What of a playtest leaves the machine, beyond its summed layers and the events on show. */
export function SendChoices() {
  const { tracks, send_tracks, send_names } = currentQuery();
  return (
    <>
      <p>The measured layers and the events on show go in, with their filter. Names and ids are replaced by numbers.</p>
      <Tick
        label="Include the tracks, for replay"
        checked={send_tracks}
        set={(send_tracks) => ask({ send_tracks, tracks: tracks || send_tracks })}
      />
      <Tick
        label="Keep the names of players and matches"
        checked={send_names}
        set={(send_names) => ask({ send_names })}
      />
    </>
  );
}

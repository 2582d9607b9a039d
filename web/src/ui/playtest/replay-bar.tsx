import { ask } from '../../actions/playtest.ts';
import { changeReplay, follow, playOrPause } from '../../actions/replay.ts';
import { timeSpanOf, tracksIn } from '../../space/tracks.ts';
import { currentReplay, currentReport } from '../../state/playtest.ts';
import { update } from '../../state/store.ts';
import { IconButton } from '../controls.tsx';
import { Select } from '../fields.tsx';
import { formatClock } from '../format.ts';
import { ColumnFilter } from './filters.tsx';

const speeds = [0.5, 1, 2, 4, 8, 16].map((speed): [string, string] => [`${speed}`, `${speed}×`]);

function close() {
  update({ replay: undefined });
  if (!currentReport()!.query.send_tracks) ask({ tracks: false });
}

export function ReplayBar() {
  const [replay, report] = [currentReplay(), currentReport()];
  if (!replay || !report) return null;
  const { time, isPlaying } = replay;
  const [start, end] = timeSpanOf(report.groups);
  const players = [...new Set(tracksIn(report.groups).map(({ player }) => player))].sort(
    new Intl.Collator('en', { numeric: true }).compare,
  );
  const rounds = report.columns.filter(({ name, values }) => ['match', 'round'].includes(name) && values.length > 1);
  return (
    <section class="replay card" aria-label="Replay">
      <div class="row">
        <IconButton icon={isPlaying ? 'pause' : 'play'} label={isPlaying ? 'Pause' : 'Play'} onClick={playOrPause} />
        <input
          type="range"
          aria-label="Time in the round"
          aria-valuetext={formatClock(time)}
          min={start}
          max={end}
          step="any"
          value={time}
          onInput={({ currentTarget }) => changeReplay({ time: currentTarget.valueAsNumber })}
        />
        <span>{formatClock(time)}</span>
      </div>
      <div class="row">
        {rounds.map((column) => (
          <ColumnFilter column={column} Choice={Select} />
        ))}
        <Select
          label="Follow"
          choices={[['', 'Follow nobody'], ...players.map((player): [string, string] => [player, `Follow ${player}`])]}
          value={players.includes(replay.followed!) ? replay.followed! : ''}
          choose={(player) => follow(player || undefined)}
        />
        <Select
          label="Speed"
          choices={speeds}
          value={`${replay.speed}`}
          choose={(speed) => changeReplay({ speed: Number(speed) })}
        />
        <IconButton icon="close" label="End the replay" onClick={close} />
      </div>
    </section>
  );
}

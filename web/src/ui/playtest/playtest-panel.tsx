import type { PlayGroup, PlaySpot, PlaytestReport } from '../../../../wasm/api/types.ts';
import { ask, showEvents, visitSpot } from '../../actions/playtest.ts';
import { startReplay } from '../../actions/replay.ts';
import { tracksIn } from '../../space/tracks.ts';
import { chosenLayer } from '../../state/derived.ts';
import { currentQuery, currentReport } from '../../state/playtest.ts';
import { state, update, updateLook } from '../../state/store.ts';
import { Button, Folded, Icon, Section } from '../controls.tsx';
import { ShortList } from '../findings-panel.tsx';
import { capitalised, formatNumber, titleOf } from '../format.ts';
import { Filters } from './filters.tsx';
import { Logs } from './logs.tsx';
import { SendChoices } from './send-choices.tsx';

const Spots = ({ spots }: { spots: PlaySpot[] }) => (
  <ShortList
    rows={spots.map((spot) => (
      <Button class="region" onClick={() => visitSpot(spot)}>
        <Icon name="markers" />
        <span>{capitalised(spot.description)}</span>
      </Button>
    ))}
  />
);

function Tracks({ groups }: PlaytestReport) {
  const { tracks } = currentQuery();
  const [shown, all] = [tracksIn(groups).length, groups.reduce((sum, { playthroughs }) => sum + playthroughs, 0)];
  if (!state.source && shown === 0) return null;
  return (
    <Section title="Tracks">
      <div class="row">
        <Button
          aria-pressed={Boolean(tracks)}
          onClick={() => (ask({ tracks: !tracks }), update({ replay: undefined }))}
        >
          <Icon name="paths" />
          Show tracks
        </Button>
        <Button disabled={all === 0} onClick={startReplay}>
          <Icon name="play" />
          Replay
        </Button>
      </div>
      {tracks && shown > 0 && shown < all && (
        <p class="quiet">
          {formatNumber(shown)} of the {formatNumber(all)} tracks are drawn.
        </p>
      )}
    </Section>
  );
}

function Events({ groups, event_spots }: PlaytestReport) {
  const { events } = currentQuery();
  const rate = ({ totals, seconds }: PlayGroup, kind: number) =>
    formatNumber((60 * totals[kind].count) / (seconds || 1));
  return (
    <Section title="Events">
      <table class="figures">
        <tr>
          <th>Click to see where</th>
          {groups.length === 1 && <th>In all</th>}
          {groups.map((_, i) => (
            <th>{groups.length === 1 ? 'A minute' : ['First, a minute', 'Second'][i]}</th>
          ))}
        </tr>
        {groups[0].totals.map(({ name, title, layer, count }, kind) => (
          <tr>
            <th scope="row">
              <Button
                aria-pressed={name === events}
                onClick={() => (name === events ? showEvents('') : showEvents(name, layer))}
              >
                {titleOf(title)}
              </Button>
            </th>
            {groups.length === 1 && <td>{formatNumber(count)}</td>}
            {groups.map((group) => (
              <td>{rate(group, kind)}</td>
            ))}
          </tr>
        ))}
      </table>
      <Spots spots={event_spots} />
    </Section>
  );
}

function AgainstPrediction({ agreements, surprises, query }: PlaytestReport) {
  if (agreements.length === 0) return null;
  const isTimed = query.filter?.from !== undefined || query.filter?.to !== undefined;
  return (
    <Section title="Against the prediction">
      <table class="figures">
        <tr>
          <th aria-label="Agreement on" />
          <th>Predicted</th>
          <th>Baseline</th>
          <th>Halves</th>
        </tr>
        {agreements.map(({ name, difference, prediction, baseline, baseline_name, halves }) => (
          <tr>
            <th scope="row">
              <Button
                title="Show measured less predicted"
                aria-label={`${titleOf(name)}: measured less predicted`}
                aria-pressed={chosenLayer()?.id === difference}
                onClick={() => updateLook({ layer: difference })}
              >
                {titleOf(name)}
              </Button>
            </th>
            <td>{prediction.toFixed(2)}</td>
            <td title={capitalised(baseline_name)}>{baseline.toFixed(2)}</td>
            <td>{halves?.toFixed(2) ?? '–'}</td>
          </tr>
        ))}
      </table>
      <Folded summary="What these figures mean">
        <p class="quiet">
          They are rank correlations: 1 is a perfect match, and 0 none. The baseline is {agreements[0].baseline_name} or
          the like. Halves is how well half of this play predicts the other half: if that is low, play more before you
          judge.
          {isTimed && ' The prediction is for whole rounds.'}
        </p>
      </Folded>
      <Spots spots={surprises} />
    </Section>
  );
}

export function PlaytestPanel() {
  const report = currentReport();
  const hasRefusals = report?.logs.files.some(({ refusal }) => refusal);
  if (!report?.groups.length) return <Logs />;
  return (
    <>
      {hasRefusals && <Logs />}
      <Filters {...report} />
      <Tracks {...report} />
      <Events {...report} />
      <AgainstPrediction {...report} />
      {state.source && !hasRefusals && <Logs folded />}
      {state.source && (
        <Section title="In links and exports" folded>
          <SendChoices />
        </Section>
      )}
    </>
  );
}

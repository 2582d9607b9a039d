import type { Timing } from '../../../../wasm/api/types.ts';
import { visit } from '../../actions/looking.ts';
import { currentEvaluation, currentPick, currentReview } from '../../state/derived.ts';
import { update } from '../../state/store.ts';
import { Button, Section } from '../controls.tsx';
import { formatArea, formatNumber, formatPercent, formatSeconds } from '../format.ts';

function Time({ timing }: { timing: Timing }) {
  const isPicked = currentPick() === timing;
  if (timing.seconds === undefined) return <span class="quiet">no way</span>;
  return (
    <Button
      aria-pressed={isPicked}
      title="Show the route"
      onClick={() => update({ picked: isPicked ? undefined : timing })}
    >
      {formatSeconds(timing.seconds)}
    </Button>
  );
}

export function Timings() {
  const timings = currentReview()?.timings ?? [];
  if (timings.length === 0) return null;
  const [teams, objectives] = (['team', 'objective'] as const).map((name) => [
    ...new Set(timings.map((each) => each[name])),
  ]);
  return (
    <Section title="Timings">
      <table class="figures">
        <tr>
          <th>Shortest walk to</th>
          {teams.map((team) => (
            <th scope="col">{teams.length > 1 && team}</th>
          ))}
        </tr>
        {objectives.map((objective) => (
          <tr>
            <th scope="row">{objective}</th>
            {timings
              .filter((timing) => timing.objective === objective)
              .map((timing) => (
                <td>
                  <Time timing={timing} />
                </td>
              ))}
          </tr>
        ))}
      </table>
    </Section>
  );
}

export function Areas() {
  const { areas = [], layers = [] } = currentEvaluation() ?? {};
  if (areas.length === 0) return null;
  const hasKills = areas.some(({ kills }) => kills !== undefined);
  return (
    <Section title="Areas">
      <table class="figures">
        <tr>
          <td />
          <th title="Its share of the players’ time">Traffic</th>
          {hasKills && <th title="Predicted for each minute spent there">Kills</th>}
          <th title={layers[0].unit}>Heat</th>
        </tr>
        {areas.map(({ name, centre, area, traffic, kills, heat }) => (
          <tr>
            <th scope="row">
              <Button title={formatArea(area)} onClick={() => visit(centre)}>
                {name}
              </Button>
            </th>
            <td>{formatPercent(traffic)}</td>
            {hasKills && <td>{formatNumber(kills ?? 0)}</td>}
            <td>{layers[0].scale === 'neutral' ? '–' : formatNumber(heat, true)}</td>
          </tr>
        ))}
      </table>
    </Section>
  );
}

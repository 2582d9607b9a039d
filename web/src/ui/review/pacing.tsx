// A campaign from start to exit: the layer on show, the enemies in sight, and what happens on the way.
import { useMemo } from 'preact/hooks';
import type { PaceStep } from '../../../../wasm/api/types.ts';
import { flyTo } from '../../actions/looking.ts';
import { nearestPoint } from '../../space/floor.ts';
import { chosenLayer, currentEvaluation, currentPick } from '../../state/derived.ts';
import { update } from '../../state/store.ts';
import { Section } from '../controls.tsx';
import { formatSeconds, formatValue } from '../format.ts';

const [width, height, eventsHeight] = [288, 84, 10];

export function Pacing() {
  const [evaluation, layer] = [currentEvaluation(), chosenLayer()];
  const steps = evaluation?.review?.pacing ?? [];
  const points = useMemo(() => steps.map(({ at }) => nearestPoint(evaluation!.floor, at)), [evaluation]);
  if (steps.length < 2 || !layer) return null;

  const values = points.map((point) => (layer.scale === 'neutral' ? NaN : layer.values[point]));
  const known = values.filter(Number.isFinite);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  const mostEnemies = Math.max(3, ...steps.map(({ enemies }) => enemies));
  const total = steps.at(-1)!.seconds;
  const x = ({ seconds }: PaceStep) => (width * seconds) / total;
  const y = (share: number) => height - share * (height - eventsHeight - 4);
  const threat = steps.map((step) => `H${x(step)}V${y(step.enemies / mostEnemies)}`).join('');
  const line = steps.flatMap((step, i) =>
    Number.isFinite(values[i]) ? `${x(step)},${y(0.04 + (0.96 * (values[i] - low)) / (high - low || 1))}` : [],
  );

  const index = steps.findIndex((step) => step === currentPick());
  const picked = steps[index] as PaceStep | undefined;
  const point = ({ clientX, currentTarget }: MouseEvent) => {
    const box = (currentTarget as Element).getBoundingClientRect();
    // An event is a moment, which the pointer would seldom hit.
    const away = (step: PaceStep) =>
      Math.abs(x(step) - (width * (clientX - box.left)) / box.width) - (step.event ? 4 : 0);
    const step = steps.reduce((nearest, each) => (away(each) < away(nearest) ? each : nearest));
    update({ picked: step });
    return step;
  };
  const caption = picked
    ? [
        formatSeconds(picked.seconds),
        picked.event,
        `${picked.enemies} in sight`,
        Number.isFinite(values[index]) && formatValue(layer, values[index]),
      ]
        .filter(Boolean)
        .join(' · ')
    : `${formatSeconds(total)} from start to exit`;
  return (
    <Section title="Pacing">
      <svg
        class="pacing"
        viewBox={`0 0 ${width} ${height}`}
        role="slider"
        tabindex={0}
        aria-label="Place along the route"
        aria-valuenow={picked?.seconds ?? 0}
        aria-valuemax={total}
        aria-valuetext={caption}
        onPointerMove={point}
        onClick={(event) => flyTo(point(event).at)}
        onKeyDown={({ key }) => {
          const next = steps[index + Number(key === 'ArrowRight') - Number(key === 'ArrowLeft')];
          if (key === 'Enter' && picked) flyTo(picked.at);
          else if (next) update({ picked: next });
        }}
      >
        <path class="threat" d={`M0 ${height}${threat}V${height}z`} />
        <polyline points={line.join(' ')} />
        {steps.map((step) => step.event && <circle cx={x(step)} cy={eventsHeight / 2} r={3} />)}
        {picked && <path class="cursor" d={`M${x(picked)} 0V${height}`} />}
      </svg>
      <p>{caption}</p>
      <small class="quiet">Line: the layer on show. Red: enemies in sight. Dots: pickups, locks and areas.</small>
    </Section>
  );
}

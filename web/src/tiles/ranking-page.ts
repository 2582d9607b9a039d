import type { PreferenceCard, RankedLevel, Ranking } from '../../../wasm/api/types.ts';
import { button, facts, fill, h, section, select } from '../ui/dom.ts';
import { formatPercent } from '../ui/format.ts';
import { icon } from '../ui/icons.ts';
import { formatChance, levelCard, type CardScale } from './level-card.ts';
import { tileKey } from './picture.ts';

const levelsAtOnce = 20;

/** Any two of the levels, and the chance that each is preferred. */
function headToHead(levels: RankedLevel[]): HTMLElement {
  const chosen = [0, 1];
  const bar = h('div', { className: 'chances', role: 'status' });
  const show = () => {
    const margin = levels[chosen[0]].score - levels[chosen[1]].score;
    const [left, right] = [margin, -margin].map((lead) => h('strong', lead > 0 ? 'ahead' : '', formatChance(lead)));
    bar.style.gridTemplateColumns = `${parseInt(left.textContent)}fr ${parseInt(right.textContent)}fr`;
    fill(bar, [left, right]);
  };
  const choices = levels.map(({ level }, i): [string, string] => [`${i}`, `${i + 1}. ${level.name}`]);
  const [first, second] = ['First level', 'Second level'].map((ariaLabel, side) => {
    const choose = (value: string) => {
      chosen[side] = Number(value);
      show();
    };
    return Object.assign(select(choices, `${side}`, choose), { ariaLabel });
  });
  show();
  return section('Chance of being preferred', h('div', 'duel', first, bar, second));
}

function levelList(levels: RankedLevel[]): HTMLElement {
  const scale: CardScale = {
    columns: levels.reduce((most, { level }) => Math.max(most, level.width), 100),
    effect: levels.reduce((most, { strip }) => Math.max(most, ...strip.map(Math.abs)), 0.1),
  };
  const list = h('ol');
  const showMore = () => {
    const shown = list.childElementCount;
    list.append(...levels.slice(shown, shown + levelsAtOnce).map((level, i) => levelCard(level, shown + i + 1, scale)));
    more.hidden = list.childElementCount === levels.length;
    more.textContent = `Show more (${levels.length - list.childElementCount} left)`;
  };
  const more = button('', showMore);
  showMore();
  const strip = h(
    'p',
    'quiet',
    'The bars under a level show which stretches ',
    h('b', 'raises', 'raise'),
    ' or ',
    h('b', 'lowers', 'lower'),
    ' its score, against the rest of that level.',
  );
  const key = tileKey(levels.map(({ level }) => level)).map(({ name, picture }) => h('li', 'row', picture, name));
  return section(
    levels.length > 1 ? 'Ranking' : 'Level',
    strip,
    list,
    more,
    h('ul', { className: 'tile-key', ariaLabel: 'Tiles' }, key),
  );
}

function modelCard(card: PreferenceCard): HTMLElement {
  const verdict = card.beats_chance ? 'Better than chance' : 'Not shown to beat chance';
  const results = card.held_out.map(({ split, accuracy, low, high }): [string, string] => [
    split,
    `${formatPercent(accuracy)} (${formatPercent(low)} to ${formatPercent(high)})`,
  ]);
  return h(
    'div',
    'tile-model',
    section(
      'The model',
      h('p', {}, `${card.source}: ${card.votes}`),
      h('p', {}, `${card.method}.`),
      h(
        'p',
        'quiet',
        "It finds what goes with winning a vote, which need not be the cause, and it doesn't check that a level can be finished.",
      ),
      h(
        'p',
        'quiet',
        'To use your own model, from playheat prefer train, or a legend for another game, drop it together with the levels.',
      ),
    ),
    section(
      'Held-out votes predicted rightly',
      facts([...results, ['Coin toss', '50%']]),
      h(
        'p',
        'quiet',
        h('span', card.beats_chance ? 'badge good' : 'badge bad', verdict),
        ' Brackets give 95% intervals.',
      ),
    ),
  );
}

export function rankingPage({ card, levels }: Ranking): HTMLElement {
  const question = card.question && ` on “${card.question}”`;
  return h(
    'div',
    card.beats_chance ? 'tiles' : 'tiles unproven',
    h(
      'header',
      {},
      h('h1', {}, levels.length > 1 ? `${levels.length.toLocaleString('en-GB')} levels, ranked` : 'One level, scored'),
      h('p', {}, `Predicted from the tiles alone, by a model of the ${card.source} votes${question}`),
    ),
    !card.beats_chance &&
      h(
        'p',
        'warning',
        icon('warning'),
        "This model has not been shown to beat a coin toss on new levels. Don't rely on its order.",
      ),
    levels.length > 1 && headToHead(levels),
    levelList(levels),
    modelCard(card),
  );
}

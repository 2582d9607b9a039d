// The surfaces tool's card: which nodes were taken as what, and why.
import { overrule, overruleOf } from '../actions/surfaces.ts';
import { changeWithUndo } from '../state/history.ts';
import { state, update } from '../state/store.ts';
import type { Part } from '../state/types.ts';
import { button, field, h, iconButton, select, type Child } from './dom.ts';
import { titleOf } from './format.ts';

const choices: [string, string][] = [
  ['', 'Automatic'],
  ['solid', 'Solid'],
  ['clip', 'Clip or glass'],
  ['door', 'Door'],
  ['ignore', 'Ignored'],
  ...['sky', 'water', 'hazard', 'kill_zone', 'ladder', 'lift', 'spawn', 'objective', 'item'].map(
    (kind): [string, string] => [kind, titleOf(kind)],
  ),
];
const mostListed = 200;

const kindOf = (kind: string) => choices.find(([each]) => each === kind)?.[1] ?? titleOf(kind);
const nameOf = ({ node, material }: Part) => node.split('/').pop() || material || 'Unnamed';

function partButton(part: Part, others: Part[] = []): Child {
  return button(
    [h('span', {}, nameOf(part)), h('small', {}, part.why || part.material)],
    () => update({ pickedParts: [part, ...others] }),
    'part',
  );
}

function picked([part, ...others]: Part[]): Child {
  return h(
    'section',
    { ariaLabel: 'Selected node' },
    h(
      'header',
      {},
      h('strong', 'name', nameOf(part)),
      iconButton('close', 'Deselect the node', () => update({ pickedParts: [] })),
    ),
    h('small', 'name', [part.node !== nameOf(part) && part.node, part.material].filter(Boolean).join(' · ')),
    h('p', {}, `${kindOf(part.taken_as)}, because ${part.why || 'nothing says otherwise'}.`),
    field(
      'Take as',
      select(choices, overruleOf(part)?.as ?? '', (as) => overrule(part, as)),
    ),
    others.length > 0 && h('small', {}, 'Also at that spot'),
    others.map((other) =>
      partButton(
        other,
        [part, ...others].filter((each) => each !== other),
      ),
    ),
  );
}

export function surfaceOptions(): Child {
  const notable = state.imported?.parts.filter(({ why }) => why) ?? [];
  const lists = [...new Set(notable.map(({ taken_as }) => taken_as))].sort().map((kind) => {
    const parts = notable.filter(({ taken_as }) => taken_as === kind);
    return h(
      'details',
      {},
      h('summary', {}, `${kindOf(kind)} (${parts.length})`),
      parts.slice(0, mostListed).map((part) => partButton(part)),
    );
  });
  return [
    h('p', {}, 'Click any surface to see its node. What is not plainly solid is tinted.'),
    state.pickedParts.length > 0 && picked(state.pickedParts),
    lists.length > 0 && h('section', { ariaLabel: 'Imported nodes' }, lists),
    state.overrules.length > 0 && button('Drop my overrules', () => changeWithUndo({ overrules: [] })),
  ];
}

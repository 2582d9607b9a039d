// The surfaces tool's card: which nodes were taken as what, and why.
import { overrule, overruleOf } from '../actions/surfaces.ts';
import { changeWithUndo } from '../state/history.ts';
import { state, update } from '../state/store.ts';
import type { Part } from '../state/types.ts';
import { Button, Folded, IconButton } from './controls.tsx';
import { SelectField } from './fields.tsx';
import { titleOf } from './format.ts';

const titles: Record<string, string> = { '': 'Automatic', clip: 'Clip or glass', ignore: 'Ignored' };
const kinds = ' solid clip door decoration ignore sky water hazard kill_zone ladder lift spawn objective item'.split(
  ' ',
);
const mostListed = 200;

const kindOf = (kind: string) => titles[kind] ?? titleOf(kind);
const nameOf = ({ node, material }: Part) => node.split('/').pop() || material || 'Unnamed';

const PartButton = ({ part, others = [] }: { part: Part; others?: Part[] }) => (
  <Button class="part" onClick={() => update({ pickedParts: [part, ...others.filter((each) => each !== part)] })}>
    <span>{nameOf(part)}</span>
    <small>{part.why || part.material}</small>
  </Button>
);

function Picked() {
  const [part, ...others] = state.pickedParts;
  if (!part) return null;
  return (
    <section aria-label="Selected node">
      <header>
        <strong class="name">{nameOf(part)}</strong>
        <IconButton icon="close" label="Deselect the node" onClick={() => update({ pickedParts: [] })} />
      </header>
      <small class="name">{[part.node !== nameOf(part) && part.node, part.material].filter(Boolean).join(' · ')}</small>
      <p>
        {kindOf(part.taken_as)}, because {part.why || 'nothing says otherwise'}.
      </p>
      <SelectField
        label="Take as"
        choices={kinds.map((kind) => [kind, kindOf(kind)])}
        value={overruleOf(part)?.as ?? ''}
        choose={(as) => overrule(part, as)}
      />
      {others.length > 0 && <small>Also at that spot</small>}
      {others.map((other) => (
        <PartButton part={other} others={state.pickedParts} />
      ))}
    </section>
  );
}

export function SurfaceOptions() {
  const notable = state.imported?.parts.filter(({ why }) => why) ?? [];
  const lists = [...new Set(notable.map(({ taken_as }) => taken_as))].sort().map((kind) => {
    const parts = notable.filter(({ taken_as }) => taken_as === kind);
    return (
      <Folded key={kind} summary={`${kindOf(kind)} (${parts.length})`}>
        {parts.slice(0, mostListed).map((part) => (
          <PartButton part={part} />
        ))}
      </Folded>
    );
  });
  return (
    <>
      <p>Click any surface to see its node. What is not plainly solid is tinted.</p>
      <Picked />
      {lists.length > 0 && <section aria-label="Imported nodes">{lists}</section>}
      {state.overrules.length > 0 && (
        <Button onClick={() => changeWithUndo({ overrules: [] })}>Drop my overrules</Button>
      )}
    </>
  );
}

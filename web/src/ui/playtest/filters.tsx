import type { FilterColumn, PlayGroup, PlaytestReport } from '../../../../wasm/api/types.ts';
import {
  compareBy,
  compareWith,
  filterBy,
  filterTime,
  showGroups,
  valuesOf,
  versusCondition,
} from '../../actions/playtest.ts';
import { chosenLayer, secondGroupLayer } from '../../state/derived.ts';
import { currentQuery } from '../../state/playtest.ts';
import { state, updateLook } from '../../state/store.ts';
import { groupColours } from '../../view/colours.ts';
import { Button, Folded, Section, Warning } from '../controls.tsx';
import { Field, Input, Segmented, SelectField } from '../fields.tsx';
import { capitalised, counted, formatNumber, titleOf } from '../format.ts';

/** These come first, and the rest are folded away. */
const usualColumns = ['team', 'side', 'won', 'outcome', 'player', 'match', 'round'];

const choicesOf = ({ values }: FilterColumn) => values.map((value): [string, string] => [value, value]);

export const ColumnFilter = ({
  column,
  Choice = SelectField,
}: {
  column: FilterColumn;
  Choice?: typeof SelectField;
}) => (
  <Choice
    label={titleOf(column.name)}
    choices={[['', Choice === SelectField ? 'All' : `Every ${column.name}`], ...choicesOf(column)]}
    value={valuesOf(column.name)[0] ?? ''}
    choose={(value) => filterBy(column.name, value)}
  />
);

function Amount({ group, colour }: { group: PlayGroup; colour?: string }) {
  const { title, seconds, playthroughs, players, matches } = group;
  const time = seconds < 120 ? counted(Math.round(seconds), 'second') : counted(Math.round(seconds / 60), 'minute');
  if (group.rows === 0) return <Warning>None of the play is of {title}.</Warning>;
  return (
    <p>
      {colour && <i class="swatch" style={{ background: colour }} />}
      <strong>{capitalised(title)}:</strong> {time}, from {counted(playthroughs, 'playthrough')} by{' '}
      {counted(players, 'player')} in {counted(matches, 'round')}.
    </p>
  );
}

function TimeWindow({ longest }: { longest: number }) {
  const entry = (end: 'from' | 'to', label: string, usual: number) => (
    <Input
      label={label}
      value={`${currentQuery().filter?.[end] ?? ''}`}
      placeholder={formatNumber(usual)}
      pattern="\d*\.?\d*"
      commit={(text) => filterTime({ [end]: Number.isNaN(parseFloat(text)) ? undefined : Number(text) })}
    />
  );
  return (
    <Field label="Seconds into round">
      <div class="row">
        {entry('from', 'From second', 0)}to{entry('to', 'To second', Math.ceil(longest))}
      </div>
    </Field>
  );
}

function SecondGroup({ columns }: { columns: FilterColumn[] }) {
  const second = versusCondition();
  const column = columns.find(({ name }) => name === second?.column);
  return (
    <>
      <SelectField
        label="Compare by"
        choices={[['', 'Nothing'], ...columns.map(({ name }): [string, string] => [name, titleOf(name)])]}
        value={column?.name ?? ''}
        choose={compareBy}
      />
      {column && (
        <SelectField
          label="Second group"
          choices={choicesOf(column)}
          value={second!.values[0]}
          choose={(value) => compareWith({ column: column.name, values: [value] })}
        />
      )}
    </>
  );
}

export function Filters({ groups, columns: all, longest_round }: PlaytestReport) {
  const columns = all.filter(({ values }) => values.length > 1);
  const usual = usualColumns.flatMap((usual) => columns.filter(({ name }) => name === usual));
  const others = columns.filter((column) => !usual.includes(column));
  const fields = (columns: FilterColumn[]) => columns.map((column) => <ColumnFilter column={column} />);
  const way = secondGroupLayer() ? 'side' : chosenLayer()?.id.startsWith('difference_') ? 'difference' : 'first';
  return (
    <Section title="Play">
      {groups.map((group, i) => (
        <Amount group={group} colour={groups.length > 1 ? groupColours[i] : undefined} />
      ))}
      {chosenLayer()?.group !== 'measured' && (
        <Button class="primary" onClick={() => updateLook({ layer: 'time_spent' })}>
          Show where players were
        </Button>
      )}
      {state.source && (
        <Folded summary="Filter, or compare two groups">
          {fields(usual)}
          <TimeWindow longest={longest_round} />
          {columns.length > 0 && <SecondGroup columns={[...usual, ...others]} />}
          {others.length > 0 && <Folded summary="Other columns">{fields(others)}</Folded>}
        </Folded>
      )}
      {groups.length > 1 && (
        <Segmented
          label="Groups"
          choices={[
            ['first', 'First'],
            ['side', 'Side by side'],
            ['difference', 'Difference'],
          ]}
          value={way}
          choose={showGroups}
        />
      )}
    </Section>
  );
}

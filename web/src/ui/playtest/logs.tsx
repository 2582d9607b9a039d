import type { FileReport, LogsReport } from '../../../../wasm/api/types.ts';
import { assignColumn, changeLogs, removeLogs } from '../../actions/logs.ts';
import { currentReport } from '../../state/playtest.ts';
import { state, update } from '../../state/store.ts';
import { unzippedName } from '../../worker/playtest.ts';
import { Button, Folded, IconButton, Section, Warning } from '../controls.tsx';
import { InputField, SelectField } from '../fields.tsx';
import { ShortList } from '../findings-panel.tsx';
import { asSentence, counted, formatNumber, titleOf } from '../format.ts';
import { chooseFiles, chooseFolder } from '../input/files.ts';

const assignable = ['time', 'x', 'y', 'z', 'player', 'match', 'team', 'alive'];

function LogRow({ file, report }: { file: File; report?: FileReport }) {
  const leftOut = report?.left_out.map(({ rows, why }) => `${formatNumber(rows)} ${why}`) ?? [];
  return (
    <div class="log">
      <span>{file.name}</span>
      <IconButton icon="remove" label={`Remove ${file.name}`} onClick={() => removeLogs([file])} />
      {report?.refusal ? (
        <Warning>Not used: {report.refusal}</Warning>
      ) : (
        report && (
          <small>
            {counted(report.rows, 'row')}
            {leftOut.length > 0 && `. Left out ${leftOut.join(', ')}.`}
          </small>
        )
      )}
    </div>
  );
}

function Columns({ ours, files }: { ours: string[]; files: FileReport[] }) {
  const theirs = [...new Set(files.flatMap(({ columns }) => columns))].map((name): [string, string] => [name, name]);
  return ours.map((name) => (
    <SelectField
      label={`${titleOf(name)} column`}
      choices={[['', 'By its name'], ...theirs]}
      value={state.telemetry!.columns?.find(({ ours }) => ours === name)?.theirs ?? ''}
      choose={(column) => assignColumn(name, column)}
    />
  ));
}

const Problem = ({ problem, axes, tick_rate, positions }: LogsReport) => (
  <>
    <Warning>{asSentence(problem)}</Warning>
    {positions.length > 0 && <p class="quiet">The amber dots are where the logs lie now.</p>}
    <div class="row wrap">
      {axes.map((each, i) => (
        <Button class={i === 0 ? 'primary' : ''} onClick={() => changeLogs({ axes: each })}>
          Use {each}
        </Button>
      ))}
      {tick_rate && (
        <Button class="primary" onClick={() => changeLogs({ tickRate: tick_rate })}>
          Use {tick_rate} ticks a second
        </Button>
      )}
    </div>
  </>
);

const Choosers = () => (
  <>
    <Button onClick={() => chooseFiles()}>Add logs…</Button>
    <Button onClick={chooseFolder}>Add a folder…</Button>
  </>
);

export function Logs({ folded }: { folded?: boolean }) {
  const { telemetry, description } = state;
  if (!telemetry) {
    return (
      <Section title="Logs">
        <p class="quiet">
          Drop your game’s logs, with time, x, y and z, to see what players did and where the prediction was wrong. They
          stay on this computer.
        </p>
        <div class="row wrap">
          <Choosers />
        </div>
        <p class="quiet">With no game to log yet, testers can walk the level in their browser.</p>
        <Button onClick={() => update({ tab: 'teach' })}>Ask your testers</Button>
      </Section>
    );
  }
  const logs = currentReport()?.logs;
  const reports = new Map(logs?.files.map((report) => [report.name, report]));
  const rows = telemetry.files
    .map((file) => ({ file, report: reports.get(unzippedName(file.name)) }))
    .sort((a, b) => Number(Boolean(b.report?.refusal)) - Number(Boolean(a.report?.refusal)));
  const puzzling = logs?.files.filter(({ missing }) => missing.length > 0) ?? [];
  const missing = assignable.filter((name) => puzzling.some((file) => file.missing.includes(name)));
  const isAllRefused = rows.every(({ report }) => report?.refusal);
  return (
    <Section title="Logs" folded={folded}>
      {logs?.problem && !isAllRefused && <Problem {...logs} />}
      <ShortList
        rows={rows.map((row) => (
          <LogRow {...row} />
        ))}
      />
      <Columns ours={missing} files={puzzling} />
      <Folded summary="How they are read">
        {description && <p class="quiet">As {description.name} describes.</p>}
        {logs?.notices.map((notice) => (
          <p class="quiet">{notice}</p>
        ))}
        <Columns ours={assignable.filter((name) => !missing.includes(name))} files={logs?.files ?? []} />
        <InputField
          label="Telemetry axes"
          value={telemetry.axes}
          placeholder={description ? `as in ${description.name}` : 'x,y,z'}
          commit={(axes) => changeLogs({ axes })}
        />
        <InputField
          label="Ticks a second"
          value={`${telemetry.tickRate ?? ''}`}
          placeholder="as written"
          pattern="\d*\.?\d*"
          commit={(text) => changeLogs({ tickRate: Number(text) || undefined })}
        />
      </Folded>
      <div class="row wrap">
        <Choosers />
        {rows.length > 1 && <Button onClick={() => removeLogs(telemetry.files)}>Remove all</Button>}
      </div>
    </Section>
  );
}

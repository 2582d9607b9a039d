import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readRows } from '../../tools/accuracy/material.mjs';
import { setUpGodot } from '../../tools/setup/godot.mjs';
import { playheat, root, scratchFolder } from '../support/cli.ts';
import { hall, hallMarkers, objOf } from '../support/hall.ts';

const scratch = scratchFolder();
const recorder = (name: string) => join(root, 'tools/recorders', name);

function write(folder: string, files: Record<string, string>) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

/** All that a user adds to what the recorder wrote is the level. */
function trained(study: string) {
  write(join(study, 'levels'), { 'hall.obj': objOf(hall), 'hall.markers.csv': hallMarkers });
  return playheat('train', study, '--out', join(study, 'out.model')).stderr;
}

test('what the Godot recorder writes in the engine is a study', () => {
  const project = join(scratch, 'game');
  write(project, {
    'project.godot': 'config_version=4\n[application]\nconfig/name="game"\nrun/main_scene="res://hall.tscn"\n',
    'hall.tscn': `[gd_scene format=2]
[ext_resource path="res://playtest.gd" type="Script" id=1]
[ext_resource path="res://playheat_recorder.gd" type="Script" id=2]
[node name="Main" type="Spatial"]
script = ExtResource( 1 )
[node name="Feet" type="Spatial" parent="."]
script = ExtResource( 2 )
`,
  });
  cpSync(recorder('playheat_recorder.gd'), join(project, 'playheat_recorder.gd'));
  cpSync(join(import.meta.dirname, 'playtest.gd'), join(project, 'playtest.gd'));
  const env = { ...process.env, HOME: scratch, XDG_DATA_HOME: scratch };
  for (let run = 0; run < 2; ++run)
    execFileSync(setUpGodot(), ['--path', project, '--fixed-fps', '60'], { env, timeout: 60_000, stdio: 'pipe' });

  const study = join(scratch, 'godot/app_userdata/game/playheat');
  const [rows, again] = readdirSync(join(study, 'telemetry')).map((name) => readRows(join(study, 'telemetry', name)));
  const given = (column: string) => rows.map((row) => row[column]).filter((cell) => Number(cell) !== 0);
  expect([given('feeling'), given('rating'), given('kills')]).toEqual([['1', '-1'], ['4'], ['1']]);
  expect(rows.filter(({ alive }) => alive === '0')).toHaveLength(4);
  expect(again[0].player).toBe(rows[0].player);
  expect(trained(study)).toContain('2 playthroughs of 1 map, with 4 marked moments');
});

// Neither engine can be installed here, so this fills in the very header and row that the source writes.
test.each(['PlayheatRecorder.cs', 'PlayheatRecorder.h'])('the format of %s is a study', (name) => {
  const source = readFileSync(recorder(name), 'utf8');
  const header = /"(playthrough,.*?)"/.exec(source)![1];
  const pattern = JSON.parse(/"(%s|\{0\}),\\".*?[s}]"\)?,/.exec(source)![0].replace(/\)?,$/, '')) as string;
  const rows = ['a', 'b'].flatMap((id, tester) =>
    Array.from({ length: 80 }, (_, i) => {
      const [feeling, rating] = [i === 20 ? 1 : i === 40 ? -1 : '', i === 79 ? 2 + tester : ''];
      const cells = [id, 'hall', id, i / 4, 12 + 4 * Math.cos(i / 3), 0, 10 + 7 * Math.sin(i / 6), 1, feeling, rating];
      const row = pattern.replace(/%[.\d]*[sfd]|\{.*?\}/g, () => `${cells.shift()}`);
      expect(cells).toEqual([]);
      return `${row},0,0`;
    }),
  );
  const study = join(scratch, name);
  write(join(study, 'telemetry'), { 'log.csv': [`${header},kills,deaths`, ...rows].join('\n') });
  expect(trained(study)).toContain('with 2 ratings and 4 marked moments');
});

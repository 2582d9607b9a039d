// Writes build/wasm/types.d.ts and types.js from the shapes that the built module reports (wasm/expose.h), with the
// comments of the C++ records and calls.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './shell.mjs';

/** @typedef {{ kind: string, name: string, names: string, parts: Shape[] }} Shape */

/** @type {Record<string, string>} */
const renamed = { Card: 'PreferenceCard', Tile: 'TileKind', Options: 'EvaluateOptions' };

/**
 * Programs write these records out, and need give only these fields. Any that a record gains may be left out.
 * @type {Record<string, string[]>}
 */
const required = {
  Game: [],
  EvaluateOptions: [],
  SuggestOptions: [],
  PlaytestQuery: [],
  PlayFilter: [],
  Rules: [],
  Dismissal: ['id', 'reason'],
  Scene: ['vertices', 'indices', 'parts'],
  ScenePart: ['names', 'material', 'extras', 'position', 'first_triangle', 'triangle_count'],
  Level: ['name', 'frame', 'mesh', 'surfaces', 'markers', 'notices'],
  Frame: ['up', 'metres_per_unit', 'heading', 'origin'],
  Layer: ['id', 'title', 'unit', 'description', 'group', 'scale', 'low', 'high', 'values'],
  Note: ['at', 'text'],
  View: ['layer', 'palette', 'mode', 'eye', 'target', 'zoom', 'show_paths'],
  Marker: ['kind', 'at', 'to', 'name', 'team'],
};

const source = ['shared', 'wasm']
  .flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(root, folder, name)),
  )
  .filter((file) => /\.(h|cpp)$/.test(file))
  .map((file) => readFileSync(file, 'utf8'))
  .join('');

/** A pattern for the lines of comment above a declaration. */
const above = '^((?: *///(?!<).*\\n)*)';
const listOf = (/** @type {string} */ names) => names.match(/[^, ]+/g) ?? [];

/** @param {...(string | undefined)} comments */
function documented(...comments) {
  const words = comments.join(' ').replace(/(\s|\/\/\/<?)+/g, ' ');
  return words.trim() && `/** ${words.trim()} */ `;
}

/**
 * @param {Shape} record
 * @param {string} name In TypeScript.
 * @param {string} struct In C++.
 */
function interfaceOf(record, name, struct) {
  const fields = listOf(record.names);
  const pattern = `${above}struct ${struct} \\{((?:(?!\\n\\})[^])*?)PLAYHEAT_FIELDS\\(${fields.join(',\\s+')}\\)`;
  const [, comment, body = ''] = new RegExp(pattern, 'm').exec(source) ?? [];
  const lines = fields.map((field, i) => {
    const [, before, after] =
      new RegExp(`${above}[^/\\n]*[\\w>,] ${field}[ ,;{][^/\\n]*(///<.*)?`, 'm').exec(body) ?? [];
    const { kind, parts } = record.parts[i];
    const item = kind === 'flat' ? parts[0] : undefined;
    const layout = item?.kind === 'Vec3' ? 'Each has x, y and z in turn.' : item?.names && `From 0: ${item.names}.`;
    const optional = kind === 'optional' || required[name]?.includes(field) === false;
    const type = typeOf(kind === 'optional' ? parts[0] : record.parts[i]);
    return `  ${documented(before, after, layout)}${field}${optional ? '?' : ''}: ${type};\n`;
  });
  const valueOf = (/** @type {string} */ constant) => new RegExp(`${constant} = (\\d+)`).exec(body)?.[1] ?? constant;
  return `${documented(comment)}\nexport interface ${name} {\n${lines.join('').replace(/\bk[A-Z]\w+/g, valueOf)}}`;
}

/** @type {Map<string, { shape: Shape, text: string }>} */
const declared = new Map();

/**
 * Declares the records and enums that it meets.
 * @param {Shape} shape
 * @returns {string}
 */
function typeOf(shape) {
  const [item] = shape.parts.map(typeOf);
  if (shape.kind === 'array') return `${item}[]`;
  if (shape.kind === 'optional') return `(${item} | undefined)`;
  if (shape.kind === 'flat') return shape.name;
  if (shape.kind !== 'record' && shape.kind !== 'enum') return shape.kind;
  const [, struct] = /(\w+)\]$/.exec(shape.name) ?? [];
  const name = renamed[struct] ?? struct;
  const known = declared.get(name);
  if (known && known.shape.name !== shape.name) throw new Error(`Two C++ types are called ${name}: rename one.`);
  const union = () => `export type ${name} = '${listOf(shape.names).join("' | '")}';`;
  if (!known) declared.set(name, { shape, text: shape.kind === 'enum' ? union() : interfaceOf(shape, name, struct) });
  return name;
}

/** @param {Shape} call */
function methodOf({ name, names, parts: [result, ...values] }) {
  const parameters = listOf(names);
  if (parameters.length !== values.length) throw new Error(`Name the ${values.length} parameters of the call ${name}.`);
  const typed = values.map((value, i) => {
    const implied = value.kind === 'optional' && parameters[i].endsWith('?');
    return `${parameters[i]}: ${typeOf(implied ? value.parts[0] : value)}`;
  });
  const [, comment] = new RegExp(`${above}.*expose<.*>\\(\\s*"${name}"`, 'm').exec(source) ?? [];
  return `  ${documented(comment)}${name}(${typed.join(', ')}): ${typeOf(result)};\n`;
}

export async function writeTypes() {
  const folder = join(root, 'build/wasm');
  const module = await (await import(pathToFileURL(join(folder, 'playheat.js')).href)).default({ helpers: 0 });
  /** @type {Shape[]} */
  const shapes = module.shapes();
  const calls = shapes.filter(({ kind }) => kind === 'call');
  const methods = calls.map(methodOf);
  shapes.forEach(typeOf);

  /** What the page needs to know without loading the module. @type {[string, string, unknown][]} */
  const constants = [
    ['callNames', 'readonly (keyof Calls)[]', calls.map(({ name }) => name)],
    ['tileKinds', 'readonly TileKind[]', listOf(declared.get('TileKind')?.shape.names ?? '')],
    ['levelExtensions', 'readonly string[]', module.levelExtensions([])],
    ['markerTraits', 'readonly MarkerTraits[]', module.markerTraits([])],
  ];
  const types = [
    '// Generated from the C++ records and calls.',
    'export interface Vec3 { x: number; y: number; z: number }',
    '/** `done` runs from 0 to 1. Returning "cancel" ends the call with the fault `cancelled`. */\nexport type Progress = (stage: string, done: number) => void;',
    ...[...declared.values()].map(({ text }) => text.trim()),
    `export interface Calls {\n${methods.join('')}}`,
    ...constants.map(([name, type]) => `export const ${name}: ${type};`),
  ];
  writeFileSync(join(folder, 'types.d.ts'), `${types.join('\n\n')}\n`);
  const values = constants.map(([name, , value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
  writeFileSync(join(folder, 'types.js'), values.join(''));
}

// The user's markers are kept as changes to the file's, so that a new export brings its own changes and keeps theirs.
import { markerTraits, type Marker, type MarkerTraits, type Vec3 } from '../../../wasm/api/types.ts';

/** Moving a marker removes the old one and adds a new one. */
export interface MarkerEdits {
  removed: Marker[];
  added: Marker[];
}

/** Allows for the rounding of an exporter or a CSV. */
function samePlace(a: Vec3, b: Vec3): boolean {
  return (['x', 'y', 'z'] as const).every((axis) => Math.abs(a[axis] - b[axis]) <= 0.002 + 1e-6 * Math.abs(a[axis]));
}

function alike(a: Marker, b: Marker): boolean {
  return a.kind === b.kind && a.team === b.team && samePlace(a.at, b.at) && (!hasTwoEnds(a) || samePlace(a.to, b.to));
}

export function traitsOf({ kind }: Pick<Marker, 'kind'>): MarkerTraits {
  return markerTraits.find((traits) => traits.kind === kind)!;
}

export const hasTwoEnds = (marker: Pick<Marker, 'kind'>) => traitsOf(marker).shape !== 'point';
export const isBox = (marker: Pick<Marker, 'kind'>) => traitsOf(marker).shape === 'box';

export const isEdit = ({ kind }: Pick<Marker, 'kind'>) => kind === 'block' || kind === 'opening';

const namesakesOf = ({ kind, name }: Marker, markers: Marker[]) =>
  markers.filter((marker) => marker.kind === kind && marker.name === name);

export function applyEdits(fromFile: Marker[], { removed, added }: MarkerEdits): Marker[] {
  const gone = new Set(fromFile.filter((marker) => [...removed, ...added].some((edit) => alike(edit, marker))));
  for (const marker of removed) {
    // A marker that the editor has moved since is still the same one, if its name tells it from the others.
    const namesakes = namesakesOf(marker, fromFile);
    if (marker.name && namesakes.length === 1) gone.add(namesakes[0]);
  }
  return [...fromFile.filter((marker) => !gone.has(marker)), ...added];
}

/** Once the editor has put these into the level, its file speaks for them. Gives `edits` itself if it has none. */
export function withoutTaken(edits: MarkerEdits, taken: MarkerEdits): MarkerEdits {
  const [removed, added] = (['removed', 'added'] as const).map((which) =>
    edits[which].filter((marker) => !taken[which].some((other) => alike(marker, other))),
  );
  return removed.length + added.length === edits.removed.length + edits.added.length ? edits : { removed, added };
}

export function withMarker(edits: MarkerEdits, marker: Marker): MarkerEdits {
  return { ...edits, added: [...edits.added, marker] };
}

export function withoutMarker(edits: MarkerEdits, marker: Marker, fromFile: Marker[]): MarkerEdits {
  const added = edits.added.filter((other) => other !== marker);
  const isKnownByName = added.length === edits.added.length && namesakesOf(marker, fromFile).length === 1;
  // Recorded even for one that the user added, since it may be in their saved CSV by now.
  return { removed: [...edits.removed, isKnownByName ? marker : { ...marker, name: '' }], added };
}

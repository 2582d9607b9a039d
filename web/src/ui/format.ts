import type { Frame, Layer, Vec3 } from '../../../wasm/api/types.ts';
import { toFile } from '../space/frame.ts';

export function formatNumber(value: number, signed = false): string {
  const size = Math.abs(value);
  const maximumFractionDigits = size >= 100 ? 0 : size >= 10 ? 1 : size >= 0.1 ? 2 : 3;
  return value.toLocaleString('en-GB', {
    maximumFractionDigits,
    signDisplay: signed ? 'exceptZero' : 'negative',
  });
}

export function formatValue(layer: Layer, value: number): string {
  if (Number.isNaN(value)) return 'no data';
  return `${formatNumber(value, layer.scale !== 'sequential')} ${layer.unit}`.trim();
}

export function formatArea(squareMetres: number): string {
  return `${formatNumber(squareMetres >= 1 ? Math.round(squareMetres) : squareMetres)} m²`;
}

export const counted = (count: number, noun: string) => `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const formatSeconds = (seconds: number) => `${seconds.toFixed(1)} s`;

export const formatClock = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, '0')}`;

export const formatTime = (milliseconds: number) =>
  new Date(milliseconds).toLocaleString('en-GB', {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });

export function formatPercent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** Rounded to about a centimetre. */
export function roundedInFile({ metres_per_unit }: Frame, coordinate: number): number {
  return Number(coordinate.toFixed(Math.max(0, 2 + Math.round(Math.log10(metres_per_unit)))));
}

/** In the file's own units and axes, as the editor shows them. */
export function formatPosition(frame: Frame, place: Vec3): string {
  return Object.entries(toFile(frame, place))
    .map(([axis, coordinate]) => `${axis} ${roundedInFile(frame, coordinate)}`)
    .join('   ');
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The core's messages are written to follow a file's name, whose case must stay as it is. */
export function asSentence(message: string): string {
  return /^[a-z]+ /.test(message) && !/^[^:]*\.\w+:/.test(message) ? capitalised(message) : message;
}

/** "jump_pad" as "Jump pad". */
export function titleOf(id: string): string {
  return capitalised(id.replaceAll('_', ' '));
}

import type { Layer, Palette } from '../../../wasm/api/types.ts';

export function cssColour(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

/** Evenly spaced from the legend's low end to its high end. */
export function rampOf(palette: Palette, layer: Layer): number[] {
  return layer.scale === 'neutral' ? [palette.neutral, palette.neutral] : [...palette[layer.scale]];
}

/** Where `value` lies along the legend, from 0 to 1. */
export function shareOfScale({ low, high }: Layer, value: number): number {
  return Math.min(1, Math.max(0, (value - low) / (high - low || 1)));
}

const namedTeams: Record<string, string> = {
  red: '#ff6b6b',
  blue: '#5aa9ff',
  green: '#5fd38d',
  yellow: '#ffd84d',
};
const otherTeams = ['#c792ff', '#4fd6d0', '#ffa94d', '#ff8ccf'];

/** Of a playtest's two groups. */
export const groupColours = ['#ffa94d', '#7cc4ff'];

/** As in the core, names that differ only in case or in the spaces around them are one team. */
export const teamKey = (team: string) => team.trim().toUpperCase().toLowerCase();

export function teamColour(team: string, teams: string[]): string {
  const name = teamKey(team);
  return Object.hasOwn(namedTeams, name) ? namedTeams[name] : otherTeams[teams.indexOf(name) % otherTeams.length];
}

export const feelingColour = (feeling: number) => (feeling > 0 ? '#5fe08d' : feeling < 0 ? '#ff7b8a' : '#ffe9a3');

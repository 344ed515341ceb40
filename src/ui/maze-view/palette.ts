import type { ThemeName } from '../theme.svelte';

export interface Palette {
  water: string;
  /** Every second square, so that squares can be counted. */
  waterTint: string;
  wall: string;
  shark: string;
  jellyfish: string;
  pearl: string;
  trail: string;
  rival: string;
  expected: string;
  alarm: string;
  label: string;
}

export const GOLD = '#ffd84a';

const LIFE = { wall: '#b98b73', shark: '#7d8fa3', jellyfish: '#f58acb', pearl: '#f3e6f7' };

export const PALETTES: Record<ThemeName, Palette> = {
  light: {
    ...LIFE,
    water: '#d3eefb',
    waterTint: '#c4e6f8',
    trail: '#2b78e4',
    rival: '#a85a00',
    expected: '#1a8a4c',
    alarm: '#e0362c',
    label: '#4d6577',
  },
  dark: {
    ...LIFE,
    water: '#0e3350',
    waterTint: '#123c5d',
    trail: '#6cb6ff',
    rival: '#ffc857',
    expected: '#6fdc9c',
    alarm: '#ff7a70',
    label: '#9db3c4',
  },
};

/** A learner's colour, or gold if the browser does not know it. */
export function markColor(name: string | undefined): string {
  return name && CSS.supports('color', name) ? name : 'gold';
}

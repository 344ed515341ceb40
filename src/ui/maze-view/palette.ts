import type { ThemeName } from '../theme.svelte';

export const GOLD = '#ffd84a';

const LIGHT = {
  water: '#d3eefb',
  /** Every second square, so that squares can be counted. */
  waterTint: '#c4e6f8',
  wall: '#b98b73',
  shark: '#7d8fa3',
  jellyfish: '#f58acb',
  pearl: '#f3e6f7',
  trail: '#2b78e4',
  rival: '#a85a00',
  expected: '#1a8a4c',
  alarm: '#e0362c',
  label: '#4d6577',
};

export type Palette = typeof LIGHT;

export const PALETTES: Record<ThemeName, Palette> = {
  light: LIGHT,
  dark: {
    ...LIGHT,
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

import { hexOf } from '../../maze/colors';
import type { ThemeName } from '../theme.svelte';

export const GOLD = '#ffd84a';
/** The outline of all the art. */
export const INK = '#14213d';
/** Of thin walls. */
export const CORAL = { edge: '#6e3328', body: '#f2917a', polyp: '#ffe3d6' };

const LIGHT = {
  water: '#d3eefb',
  /** Every second square, so that squares can be counted. */
  waterTint: '#c4e6f8',
  wall: '#b98b73',
  shark: '#7d8fa3',
  jellyfish: '#f58acb',
  pearl: '#f3e6f7',
  shell: '#f58a5e',
  /** Of thin walls, where they are mere lines. */
  thinWall: CORAL.edge,
  trail: '#2b78e4',
  rival: '#a85a00',
  expected: '#1a8a4c',
  alarm: '#e0362c',
  /** Always drawn with white, so one red serves both themes. */
  differing: '#d92d20',
  label: '#4d6577',
};

export type Palette = typeof LIGHT;

export const PALETTES: Record<ThemeName, Palette> = {
  light: LIGHT,
  dark: {
    ...LIGHT,
    water: '#0e3350',
    waterTint: '#123c5d',
    thinWall: CORAL.body,
    trail: '#6cb6ff',
    rival: '#ffc857',
    expected: '#6fdc9c',
    alarm: '#ff7a70',
    label: '#9db3c4',
  },
};

const PAINTS = new Map<string, string>();

/** As CSS. A frame asks for thousands, so each is worked out once. */
export function paintColor(name: string): string {
  if (!PAINTS.has(name)) PAINTS.set(name, hexOf(name) ?? GOLD);
  return PAINTS.get(name)!;
}

/** A learner's colour, or gold if the browser does not know it. */
export function markColor(name: string | undefined): string {
  return name && CSS.supports('color', name) ? name : 'gold';
}

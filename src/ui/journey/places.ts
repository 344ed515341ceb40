import { ART } from '../maze-view/sprites';

/** A part of the sea. Its shapes are SVG paths that stand on the bottom of a box of 200 by 160. */
export interface Place {
  name: string;
  /** In the light theme, and in the dark one. */
  water: [string, string];
  /** The water is dark in the light theme too. */
  isDeep?: boolean;
  creature: string;
  /** Filled, in `color`. */
  solid: string;
  /** Thick lines, in `accent`. */
  lines: string;
  color: string;
  accent: string;
}

const MOUND = 'M0 160V138Q45 116 100 138T200 160z';
const CORAL =
  'M52 140V92Q52 78 62 70V44M52 118Q24 112 24 86V72M25 96L10 88M53 106Q86 104 88 76M55 80L42 58M80 98l20-2M140 150v-24l-10-14M140 134q18-2 18-22';
const ROCKS = 'M0 160V70l22-34 20 44 16-18 22 56 24-26 26 42 24-12 46 38z';

/** From the surface down. */
const PLACES: Place[] = [
  {
    name: 'The sunlit reef',
    water: ['#c9f4f4', '#0f4652'],
    creature: ART.shell,
    solid: MOUND,
    lines: CORAL,
    color: '#f3d9a0',
    accent: '#ff8f87',
  },
  {
    name: 'Starfish sands',
    water: ['#b4ebf2', '#0f4054'],
    creature: ART.bag,
    solid: 'M0 160V120Q50 92 110 128T200 160z',
    lines:
      'M56 92V62M56 92l29-9M56 92l18 25M56 92l-18 25M56 92l-29-9M138 128l4-17M138 128l17 1M138 128l7 15M138 128l-13 11M138 128l-14-9',
    color: '#f3d9a0',
    accent: '#ff9d4d',
  },
  {
    name: 'The kelp forest',
    water: ['#a5e6d6', '#0d3f42'],
    creature: ART.wanderer,
    solid: MOUND,
    lines:
      'M22 140q-14-18 0-34t0-32t0-32t0-32M54 134q14-16 0-32t0-30t0-30M88 140q-14-16 0-30t0-30t0-30t0-28M124 152q12-14 0-28t0-28M156 158q-10-12 0-24t0-20',
    color: '#4fa58a',
    accent: '#2f9e63',
  },
  {
    name: 'The turtle current',
    water: ['#9adcf0', '#0d3853'],
    creature: ART.turtle,
    solid: 'M0 160v-14q50-14 100 2t100 12z',
    lines: 'M8 60q40 16 84 0c30-12 14-44-6-32M8 92q60 18 130-2c34-12 18-46-4-32M30 120q50 12 96 2',
    color: '#62b4d8',
    accent: '#e8fbff',
  },
  {
    name: 'The jellyfish fields',
    water: ['#b2cdf7', '#1c3160'],
    creature: ART.jellyfish,
    solid: 'M14 58c0-56 76-56 76 0q-38 12-76 0zM106 104c0-44 60-44 60 0q-30 10-60 0z',
    lines:
      'M30 72q-8 14 0 26t0 26M52 74q8 16 0 30t0 32M74 72q-8 14 0 26t0 20M124 118q-6 10 0 18t0 14M148 118q6 10 0 18t0 14',
    color: '#f09ad6',
    accent: '#f9d0ee',
  },
  {
    name: 'The pearl beds',
    water: ['#8dbcf0', '#142c58'],
    creature: ART.shell,
    solid:
      'M14 128h112q-8 32-56 32t-56-32zM16 122Q-6 84 18 70Q22 44 48 48Q70 30 86 52Q104 58 96 70zM136 146h56q-6 14-28 14t-28-14z',
    lines: 'M78 108a5 5 0 1 0 .1 0M78 103a10 10 0 1 0 .1 0M164 134a3 3 0 1 0 .1 0',
    color: '#a583d6',
    accent: '#fff6f4',
  },
  {
    name: 'The shipwreck',
    water: ['#23649f', '#10294b'],
    isDeep: true,
    creature: ART.bag,
    solid: 'M0 160V84l40 8 2 14 64 12 8 16 10-12 66 10-24 28zM84 34q40 14 42 58l-18-12-8 12-26-8z',
    lines: 'M62 106L80 14M52 34l58 10M24 120h.1M50 128h.1M76 134h.1M146 122l8-40',
    color: '#7a5a48',
    accent: '#c9a274',
  },
  {
    name: 'The sunken city',
    water: ['#1a5a80', '#0d263f'],
    isDeep: true,
    creature: ART.turtle,
    solid: 'M0 160v-22h132v10h56v12zM2 58l62-36 62 36v10H2z',
    lines: 'M18 76v56M48 76v56M80 76v56M110 76v56M150 108v34M174 126v16',
    color: '#4d9aa8',
    accent: '#9fd6d2',
  },
  {
    name: 'Shark rocks',
    water: ['#24486f', '#122036'],
    isDeep: true,
    creature: ART.shark,
    solid: ROCKS,
    lines: 'M112 46h.1M128 26h.1M108 12h.1M160 134q-8-12 0-22t0-20',
    color: '#55718f',
    accent: '#8fc3dd',
  },
  {
    name: 'The spiral cave',
    water: ['#2f3672', '#191a3a'],
    isDeep: true,
    creature: ART.ambusher,
    solid: 'M0 160V50Q30 8 88 18T168 100l32 60z',
    lines: 'M82 96a8 8 0 0 1 16 0a18 18 0 0 1-36 0a28 28 0 0 1 56 0a38 38 0 0 1-76 0',
    color: '#4d4f9c',
    accent: '#b7a6ff',
  },
  {
    name: 'The hot springs',
    water: ['#35285a', '#1d1430'],
    isDeep: true,
    creature: ART.fleeing,
    solid: 'M0 160l30-84h28l24 62 22-30h22l22 40 52 12z',
    lines: 'M44 64q-12-14 0-26t0-26M115 96q10-12 0-22t0-20M72 40h.1M138 62h.1M20 30h.1',
    color: '#66477a',
    accent: '#ff9a56',
  },
  {
    name: 'The midnight deep',
    water: ['#161f4a', '#0b0f27'],
    isDeep: true,
    creature: ART.jellyfish,
    solid: 'M6 76l30 24c14-48 96-52 112-2l-16 4 6 8-16 4 8 8 18 2c-22 38-98 34-112-6L6 140z',
    lines: 'M104 60q14-42 48-22M160 48a4 4 0 1 0 .1 0M112 86h.1M30 36h.1M62 18h.1M182 106h.1',
    color: '#33428a',
    accent: '#7df3e1',
  },
  {
    name: "The hunters' trench",
    water: ['#0c1533', '#060a18'],
    isDeep: true,
    creature: ART.hunter,
    solid: 'M0 160V4l34 14 8 40 26 12 6 44 34 10 14 36z',
    lines: 'M112 56l10 5M146 56l-10 5M150 116l8 4M180 116l-8 4',
    color: '#27325e',
    accent: '#ffd84a',
  },
];

export const HOME: Place = {
  name: "Nemo's home",
  water: ['#ffe7c4', '#33222a'],
  creature: ART.nemo,
  solid: 'M0 160v-10q30-4 40-26h70q10 28 90 36z',
  lines:
    'M46 122Q20 112 14 84M56 120Q36 92 42 62M68 118Q56 84 68 50M82 118Q94 84 90 54M94 120Q116 98 114 68M104 122Q132 116 140 90',
  color: '#c77fc2',
  accent: '#ff9d6b',
};

/** A course of any length starts at the reef. A short one does not drop at once into the dark. */
export function placeOfUnit(index: number, units: number): Place {
  const stride = Math.min(2, (PLACES.length - 1) / Math.max(1, units - 1));
  return PLACES[Math.round(index * stride)]!;
}

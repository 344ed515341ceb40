import { preferences } from '../../browser/web-storage';
import { RIVALS, type RivalKind } from '../../engine/rivals';

/** Dory's, in squares a second. */
export const DORY_SPEED = 7;
export const MAX_SEED = 999_999;

/** Odd, so that a wall runs all round. */
export const SIZES = {
  small: { name: 'Small', width: 15, height: 11 },
  medium: { name: 'Medium', width: 21, height: 15 },
  large: { name: 'Large', width: 31, height: 21 },
  huge: { name: 'Huge', width: 45, height: 31 },
};

/** `pace` is squares for each of Dory's. */
export const SPEEDS = {
  slow: { name: 'Slow', pace: 0.35 },
  steady: { name: 'Steady', pace: 0.6 },
  fast: { name: 'As fast as Dory', pace: 1 },
  turbo: { name: 'Twice as fast', pace: 2 },
};

export interface RaceSetup {
  size: keyof typeof SIZES;
  seed: number;
  rival: RivalKind;
  speed: keyof typeof SPEEDS;
}

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 9999);
}

function recall<Key extends string>(name: string, choices: Record<Key, unknown>, usual: Key): Key {
  const kept = preferences.get(`race-${name}`) ?? '';
  return Object.hasOwn(choices, kept) ? (kept as Key) : usual;
}

/** The last visit's choices, with a new maze. */
export function recallSetup(): RaceSetup {
  return {
    size: recall('size', SIZES, 'medium'),
    seed: randomSeed(),
    rival: recall('rival', RIVALS, 'wall-follower'),
    speed: recall('speed', SPEEDS, 'fast'),
  };
}

export function rememberSetup(setup: RaceSetup): void {
  for (const name of ['size', 'rival', 'speed'] as const) {
    preferences.set(`race-${name}`, setup[name]);
  }
}

/** Results are kept together across seeds, and apart for everything else. */
export function recordKey({ size, rival, speed }: RaceSetup, player: 'hand' | 'code'): string {
  return [player, size, rival, speed].join('/');
}

export function formatSeconds(seconds: number): string {
  return `${seconds.toFixed(1)} s`;
}

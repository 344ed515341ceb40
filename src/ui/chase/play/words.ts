import type { Mode } from '../../../engine/hunters';

/** `sign` is drawn over each hunter, so that its mode shows without colour. */
export const MODES: Record<Mode, { name: string; sign: string; about: string; news: string }> = {
  scatter: {
    name: 'Scattering',
    sign: '?',
    about: 'They swim off to their corners.',
    news: 'The hunters scatter.',
  },
  chase: {
    name: 'Chasing',
    sign: '!',
    about: 'They hunt Dory.',
    news: 'The hunters are chasing.',
  },
  flee: {
    name: 'Fleeing',
    sign: '○',
    about: 'After a power pearl, Dory can catch them until their ring runs out.',
    news: 'The hunters flee. Catch them!',
  },
};

export const RESTING = { name: 'Resting', sign: 'z', about: 'Harmless until it wakes.' };

export function livesLeft(lives: number): string {
  return lives === 1 ? '1 life left' : `${lives || 'No'} lives left`;
}

import type { Path } from '../../course/units';

/** A unit's paths, as a teacher is told of them. */
export const PATH_WORDS: Record<Path, { name: string; about: string }> = {
  core: { name: 'Core', about: 'for everyone' },
  practice: { name: 'Practice', about: 'for those who want more' },
  challenge: { name: 'Challenge', about: 'for the quick' },
};

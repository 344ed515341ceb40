/** What `hide` in course.yaml can list. */
export const HIDEABLE = ['games', 'studio', 'grader'] as const;
export type Hideable = (typeof HIDEABLE)[number];

const ADDRESSES: Record<Hideable, string[]> = {
  games: ['#/race', '#/chase'],
  studio: ['#/studio'],
  grader: ['#/grade'],
};

export function isHiddenBy(hide: readonly Hideable[], hash: string): boolean {
  return hide.some((name) => ADDRESSES[name].includes(hash));
}

/**
 * Work from a file that has no times is given a time at or below this one, in 1970. It is then
 * older than all other work, and so displaces none.
 */
export const UNDATED = 1_000_000;

export function describeTime(at: number, timeStyle: 'short' | 'medium' = 'short'): string {
  if (at <= UNDATED) return 'From a file, with no date';
  return new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle });
}

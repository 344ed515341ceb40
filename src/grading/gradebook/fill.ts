import type { Grade } from '../submission';
export declare function gradeColumns(sheet: Uint8Array): string[];
export declare function fillGradebook(
  sheet: Uint8Array,
  grades: Grade[],
  options: { column?: string; lessonId: string; lessonTitle: string },
): { sheet: Uint8Array; column: string; unmatched: Grade[]; missing: Grade[]; notes: string[] };

import type { Submission } from '../submission';
export interface Entry {
  path: string;
  size: number;
  modified: number | null;
  read(): Uint8Array;
}
export interface ClassDownload {
  submissions: Submission[];
  notes: string[];
}
type Answer = 'program' | 'maze';
export declare function readClassZip(
  zip: Uint8Array,
  answer: Answer,
  lessonId?: string,
): ClassDownload;
export declare function readClass(
  entries: Entry[],
  answer: Answer,
  lessonId?: string,
): ClassDownload;
export declare function readOneSubmission(
  entries: Entry[],
  answer: Answer,
  lessonId?: string,
): Submission['work'];

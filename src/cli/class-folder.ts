import type { ClassDownload, Entry } from '../grading/download/read-class';
export declare function readClassAt(
  path: string,
  answer: 'program' | 'maze',
  lessonId?: string,
): ClassDownload;
export declare function entriesIn(folder: string): Entry[];

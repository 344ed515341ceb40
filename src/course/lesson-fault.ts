import { InputError } from '../maze/input-error';
import { languageWithId, type LanguageId } from './lesson';

/** Something that is wrong with a lesson. */
export interface LessonFault {
  /** Where to mend it. */
  kind: 'solution' | 'starter' | 'answer' | 'mistake' | 'check' | 'generator' | 'settings';
  message: string;
  /** The text of the maze on which it showed. */
  maze?: string;
  /** Set where the lesson has several, and the fault is not in all of them. */
  language?: LanguageId;
}

export function describeLessonFault({ message, maze, language }: LessonFault): string {
  const sentence = language ? `In ${languageWithId(language).name}: ${message}` : message;
  return maze ? `${sentence}\n${maze}` : sentence;
}

/** The lesson can be read, but it does not hold together, as when its own solution fails it. */
export class UnsoundLesson extends InputError {
  constructor(
    folder: string,
    readonly fault: LessonFault,
  ) {
    super(`${folder}: ${describeLessonFault(fault)}`);
  }
}

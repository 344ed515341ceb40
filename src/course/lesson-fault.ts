import { InputError } from '../maze/input-error';

/** Something that is wrong with a lesson. */
export interface LessonFault {
  /** Where to mend it. */
  kind: 'solution' | 'starter' | 'answer' | 'mistake' | 'check' | 'generator' | 'settings';
  message: string;
  /** The text of the maze on which it showed. */
  maze?: string;
}

export function describeLessonFault({ message, maze }: LessonFault): string {
  return maze ? `${message}\n${maze}` : message;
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

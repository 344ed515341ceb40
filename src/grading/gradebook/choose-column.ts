import { InputError } from '../../maze/input-error';
import type { Column } from './layouts';
import { withoutAccents, wordsOf } from './names';

export interface ColumnChoice {
  /** A header, with or without the platform's additions, or the id in it. */
  column?: string;
  lessonId: string;
  lessonTitle: string;
}

const phraseOf = (text: string): string => ` ${wordsOf(text).map(withoutAccents).join(' ')} `;

type Test = (column: Column) => boolean;

function testsFor({ column, lessonId, lessonTitle }: ColumnChoice): Test[] {
  const asked = column?.normalize().trim();
  if (asked) {
    return [
      ({ header }) => header === asked,
      ({ id }) => id === asked,
      ({ header, title }) => [header, title].map(phraseOf).includes(phraseOf(asked)),
    ];
  }
  const lesson = [lessonId, lessonTitle].map(phraseOf);
  return [
    ({ title }) => lesson.includes(phraseOf(title)),
    ({ title }) => lesson.some((phrase) => phraseOf(title).includes(phrase)),
    ({ title, id }) => id === null && /^(grade|score|mark|points)$/i.test(title),
    () => true,
  ];
}

export function chooseColumn(columns: Column[], choice: ColumnChoice): Column {
  const found =
    testsFor(choice)
      .map((test) => columns.filter(test))
      .find((fitting) => fitting.length > 0) ?? [];
  if (found.length === 1) return found[0]!;
  const problem = !choice.column?.trim()
    ? 'It is not clear which column of the gradebook to fill.'
    : `The gradebook has ${found.length === 0 ? 'no' : 'more than one'} column "${choice.column}" to fill.`;
  throw new InputError(
    `${problem} Choose one of: ${columns.map(({ header }) => `"${header}"`).join(', ')}.`,
  );
}

import { BLANK_MAZE, blankLesson, emptyLesson } from '../../course/course-edits';
import { lessonFoldersIn } from '../../course/course-source';
import { isIncluded } from '../../course/included';
import { languageWithId, type LanguageId } from '../../course/lesson';
import { sampleLessons } from '../../course/lesson-kinds';
import { under, type Files } from '../../course/lesson-source';
import { splitLessonText } from '../../course/lesson-text';
import { settingsForForm, type Settings } from '../../course/settings';
import { InputError } from '../../maze/input-error';
import { tryReading } from '../../maze/try-reading';
import { HEADING, SHELLS } from '../../program/world-abilities';
import { lessonTitle } from './course-files';

/** What a new lesson can start from. */
export interface Model {
  title: string;
  files: Files;
  /** Null if they cannot be read. */
  settings: Settings | null;
}

function modelOf(title: string, files: Files): Model {
  const read = tryReading(() =>
    settingsForForm(splitLessonText(files['lesson.md'] ?? '').frontMatter),
  );
  return { title, files, settings: read instanceof InputError ? null : read };
}

const KAREL = `abilities: [${Object.keys({ ...HEADING, ...SHELLS }).join(', ')}]
strict: true
goal:
  match: [shells, position]
`;
const CALLS = `abilities: []
goal:
  calls:
    shown: [double(2)]
    hidden: [double(0), double(-7)]
`;
const DOUBLES: Record<LanguageId, (result: string) => string> = {
  typescript: (result) => `function double(n: number): number {\n  return ${result};\n}\n`,
  python: (result) => `def double(n):\n    return ${result}\n`,
};

export function blankModels(languages: LanguageId[]): Model[] {
  const doubles = languages.map(languageWithId).flatMap(({ id, ending }) => [
    [`starter${ending}`, DOUBLES[id]('0')],
    [`solution${ending}`, DOUBLES[id]('2 * n')],
  ]);
  return [
    modelOf('A blank lesson', blankLesson(BLANK_MAZE, languages)),
    modelOf('A blank lesson with a heading and shells, as in Karel', {
      ...emptyLesson(KAREL, 'Say here what Dory must do.', { languages, robot: 'karel' }),
      'mazes/maze 1.txt': '.....\n.....\nD....\nshells 1: 2,3\n',
    }),
    modelOf('A blank lesson on a function, with no maze', {
      ...emptyLesson(CALLS, 'Write `double(n)`, which returns twice `n`.', { languages }),
      ...Object.fromEntries(doubles),
    }),
    ...Object.values(sampleLessons(languages))
      .flatMap((samples) => Object.entries(samples))
      .map(([title, files]) => modelOf(title, files)),
  ];
}

export function modelsIn(course: Files): Model[] {
  return lessonFoldersIn(course)
    .filter((folder) => !isIncluded(course, folder))
    .map((folder) => modelOf(lessonTitle(course, folder), under(course, `lessons/${folder}`)));
}

function headingOf({ settings }: Model): string {
  if (settings?.goal.calls) return 'Examples: a function to write';
  const changesWorld = settings?.abilities.some((name) =>
    ['forward', 'takeShell', 'putShell', 'paint', 'buildWall'].includes(name),
  );
  return changesWorld ? 'Examples: turns, shells, paint and walls' : 'Examples: mazes and Nemo';
}

export function byHeading(examples: Model[]): Record<string, Model[]> {
  const groups: Record<string, Model[]> = {};
  for (const example of examples) (groups[headingOf(example)] ??= []).push(example);
  return groups;
}

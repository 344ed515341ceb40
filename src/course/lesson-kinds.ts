// What a lesson of each kind starts from.
import { blankPrograms, emptyLesson, hasBlankSolution } from './course-edits';
import { languageWithId, type LanguageId } from './lesson';
import type { Files } from './lesson-source';
import type { Settings } from './settings';

export type Kind = Settings['kind'];
type Lines = Record<LanguageId, string[]>;

const PROGRAMS: Record<LanguageId, (lines: string[]) => string> = {
  typescript: (lines) =>
    `export default function controller(maze: Maze) {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`,
  python: (lines) => `${lines.join('\n')}\n`,
};

function programs(stem: string, lines: Lines, languages: LanguageId[]): Files {
  return Object.fromEntries(
    languages.map((id) => [stem + languageWithId(id).ending, PROGRAMS[id](lines[id])]),
  );
}

const ROUTE: Lines = {
  typescript: ['maze.moveRight();', 'maze.moveDown();', 'maze.moveDown();', 'maze.moveRight();'],
  python: ['maze.move_right()', 'maze.move_down()', 'maze.move_down()', 'maze.move_right()'],
};
const SUM: Lines = {
  typescript: ['let shells = 3;', 'shells = shells + 2;', 'console.log(shells);'],
  python: ['shells = 3', 'shells = shells + 2', 'print(shells)'],
};
const across = (moves: number): Lines => ({
  typescript: [`for (let i = 0; i < ${moves}; i++) {`, '  maze.moveRight();', '}'],
  python: [`for i in range(${moves}):`, '    maze.move_right()'],
});

const MAZE = 'mazes/maze 1.txt';

function lessonFile(settings: string, task: string): Files {
  return emptyLesson(settings, task, { languages: [] });
}

/** Small lessons that are sound as they are, by kind and then by what the teacher is told of each. */
export function sampleLessons(
  languages: LanguageId[],
): Record<Exclude<Kind, 'write'>, Record<string, Files>> {
  return {
    predict: {
      'Where does Dory end?': {
        ...lessonFile('kind: predict\n', 'Read the program. Where does Dory end?'),
        ...programs('program', ROUTE, languages),
        [MAZE]: 'D....\n.....\n.....\n.....\n',
      },
      'What does the program print?': {
        ...lessonFile('kind: predict\nquestion: output\n', 'Read the program. What does it print?'),
        ...programs('program', SUM, languages),
      },
    },
    order: {
      'Four moves to put in order': {
        ...blankPrograms({ languages }),
        ...lessonFile('kind: order\n', 'Put the lines in order, so that Dory finds Nemo.'),
        ...programs('solution', ROUTE, languages),
        [MAZE]: 'D.S\nS.S\nS.N\n',
      },
    },
    repair: {
      'A loop that stops too soon': {
        ...lessonFile('kind: repair\n', 'Dory does not reach Nemo. Find the bug, and repair it.'),
        ...programs('starter', across(4), languages),
        ...programs('solution', across(5), languages),
        [MAZE]: 'D....N\n',
      },
    },
  };
}

/** The files that a lesson lacks for this kind. Its solution serves as its program, and the reverse. */
export function filesMissingFor(kind: Kind, lesson: Files, languages: LanguageId[]): Files {
  const needed = languages.flatMap((id) => {
    const { ending } = languageWithId(id);
    const [solution, program] = [`solution${ending}`, `program${ending}`];
    if (kind === 'predict') {
      const own = hasBlankSolution(lesson, id) ? undefined : lesson[solution];
      return [[program, own ?? PROGRAMS[id](ROUTE[id])] as const];
    }
    const blanks = blankPrograms({ languages: [id] });
    return Object.entries({ ...blanks, [solution]: lesson[program] ?? blanks[solution]! });
  });
  return Object.fromEntries(needed.filter(([path]) => !Object.hasOwn(lesson, path)));
}

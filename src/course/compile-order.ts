import { checkLesson } from './check';
import { mainFileOf, type Lesson } from './lesson';
import { UnsoundLesson } from './lesson-fault';
import type { LessonSource } from './lesson-source';
import { frameOf, rightNeighbours, shuffled, splitAtFrame } from './shuffled-lines';
import type { Tools } from './verdict';

const ATTEMPTS = 20;
const MOST_LINES = 40;

/** The lesson with the solution's lines as its starter, well mixed, in an order that does not pass. */
export async function withShuffledLines(
  lesson: Lesson,
  source: LessonSource,
  tools: Tools,
): Promise<Lesson> {
  const unsound = (message: string): Error =>
    new UnsoundLesson(source.folder, { kind: 'solution', message });
  const entry = mainFileOf(lesson);
  const solution = source.solution[entry]!;
  const frame = frameOf(source.starter[entry]!, solution);
  const { length } = splitAtFrame(solution, frame).loose;
  if (length < 2 || length > MOST_LINES)
    throw unsound(
      `from 2 to ${MOST_LINES} lines can be put in order, and the solution has ${length}. Those that the starter has too, at its top and bottom, stay in place.`,
    );
  // Learners and the grader must have the same starter, so the secret mazes have no say.
  const { task } = lesson;
  const lines = task.kind === 'program' ? task.lines : [];
  const open = lines.map((line) => ({ ...line, cases: line.cases.filter((it) => !it.secret) }));
  const judge: Lesson = { ...lesson, task: { kind: 'program', lines: open, hasRubric: false } };
  const shuffles = Array.from({ length: ATTEMPTS }, (_, at) => shuffled(solution, frame, at)).sort(
    (a, b) => rightNeighbours(a, solution, frame) - rightNeighbours(b, solution, frame),
  );
  for (const text of shuffles) {
    const starter = { ...source.starter, [entry]: text };
    const { passed } = await checkLesson(judge, { entry, files: starter }, tools);
    if (!passed) return { ...lesson, starter, frame };
  }
  throw unsound('the lines pass in every order that was tried. Make their order matter.');
}

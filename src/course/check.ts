import { languageOf } from '../languages';
import { InputError } from '../maze/input-error';
import { smallestFirst } from '../maze/maze';
import type { Source } from '../program/program';
import { checkMaze } from './check-maze';
import { checkPrediction } from './check-prediction';
import { Examination } from './examination';
import {
  firstMazeOf,
  languagesOf,
  languageWithId,
  lessonIn,
  mainFileOf,
  plainLessonsOf,
  smallestCallFirst,
} from './lesson';
import type { Lesson, RubricLine, ScoredPart } from './lesson';
import { asksForWork } from './parts';
import { hasSameLines } from './shuffled-lines';
import { allOrNothing, compileOptionsFor } from './verdict';
import type { Failure, LineResult, Tools, Verdict } from './verdict';

/** `isFree` says of each line that it can pass with nothing done, as a comment at the top can. */
function scoreOf(results: LineResult[], isFree: boolean[]): number {
  if (results.every(({ status }) => status === 'passed')) return 100;
  const earned = results.some(
    ({ status, points }, index) => status === 'passed' && points > 0 && !isFree[index],
  );
  const lost = results.reduce((sum, line) => sum + (line.status === 'passed' ? 0 : line.points), 0);
  return earned ? Math.max(0, Math.round((100 - lost) * 100) / 100) : 0;
}

function smallest(failures: Failure[]): Failure | null {
  const replayed = failures
    .filter((failure) => failure.replay)
    .sort(
      (a, b) =>
        Number(!!a.secret) - Number(!!b.secret) ||
        Number(!!a.elsewhere) - Number(!!b.elsewhere) ||
        smallestFirst(a.replay!.setting.maze, b.replay!.setting.maze) ||
        (a.call && b.call ? smallestCallFirst(a.call, b.call) : 0),
    );
  return replayed[0] ?? failures[0] ?? null;
}

async function judgeLines(examination: Examination, lines: RubricLine[]): Promise<LineResult[]> {
  const failures: (Failure | null)[] = [];
  for (const line of lines) failures.push(await examination.judge(line));
  const hasOwnFailure = failures.some((failure) => failure?.replay && !failure.elsewhere);
  return lines.map(({ name, points }, index) => {
    const failure = failures[index];
    if (!failure) return { name, points, status: 'passed', failure: null };
    // If a line with points could wait, a mistake on another line would win those points back.
    if (points === 0 && failure.elsewhere && hasOwnFailure)
      return { name, points, status: 'waiting', failure: null };
    return { name, points, status: 'failed', failure };
  });
}

async function judgeParts(
  examination: Examination,
  line: RubricLine,
  parts: ScoredPart[],
): Promise<LineResult[]> {
  const failures: (Failure | null)[] = [];
  for (const { part } of parts) failures.push(await examination.judge(line, part));
  // Leaving work undone is the easy way to meet a free part, so it must not win that part's points.
  const isUndone = failures.some(
    (failure, index) => failure?.replay && !failure.nearlyRight && !parts[index]!.isFree,
  );
  return parts.map(({ name, points, isFree }, index) => {
    const failure = failures[index] ?? null;
    const status = failure ? 'failed' : isFree && isUndone ? 'waiting' : 'passed';
    return { name, points, status, failure };
  });
}

/** A comment at the top, or a line that only rules out ways of writing. */
function asksForNoWork({ cases }: RubricLine): boolean {
  return cases.every(
    ({ goal }) => (goal.avoids || goal.maxStatements !== undefined) && !asksForWork(goal),
  );
}

/** The plain lesson that this answer is for. Throws InputError. */
function lessonFor(lesson: Lesson, { entry }: Source): Lesson {
  const { id, name } = languageOf(entry);
  const offered = languagesOf(lesson);
  if (lesson.task.kind !== 'program' || offered.includes(id)) return lessonIn(lesson, id);
  const names = offered.map((each) => languageWithId(each).name).join(' or ');
  throw new InputError(`${entry} is read as ${name}, but "${lesson.title}" takes only ${names}.`);
}

/** A prediction does not say which language's program its writer read, and the two may differ. */
async function checkInAnyLanguage(offered: Lesson, text: string, tools: Tools): Promise<Verdict> {
  const verdicts = [];
  for (const lesson of plainLessonsOf(offered)) {
    if (lesson.task.kind !== 'predict') continue;
    const verdict = await checkPrediction(lesson, lesson.task, text, tools);
    if (verdict.passed) return verdict;
    verdicts.push(verdict);
  }
  return verdicts[0]!;
}

/** Judges a learner's answer. With CheckStopped, TooSlow or BrokenTeacherCode there is no verdict. */
export async function checkLesson(offered: Lesson, source: Source, tools: Tools): Promise<Verdict> {
  const lesson = lessonFor(offered, source);
  const { task } = lesson;
  const text = source.files[source.entry]!;
  if (task.kind === 'defeat') return checkMaze(lesson, task.program, text, tools);
  if (task.kind === 'predict') return checkInAnyLanguage(offered, text, tools);
  if (lesson.frame && !hasSameLines(text, lesson.starter[mainFileOf(lesson)]!))
    return allOrNothing({ maze: firstMazeOf(lesson), mistake: { kind: 'other-lines' } });
  const compiled = await tools.compile(source, compileOptionsFor(lesson));
  if (compiled.kind === 'problem') {
    const { problem, warnings } = compiled;
    const mistake = { kind: 'does-not-compile', problem } as const;
    return allOrNothing({ maze: firstMazeOf(lesson), mistake, place: problem }, warnings);
  }

  const { lines, parts, hasRubric } = task;
  const examination = new Examination(lesson, lines, source, compiled.program, tools);
  const results = parts
    ? await judgeParts(examination, lines[0]!, parts)
    : await judgeLines(examination, lines);
  const failure = smallest(results.flatMap((result) => result.failure ?? []));
  return {
    passed: failure === null,
    score: scoreOf(results, parts?.map(({ isFree }) => isFree) ?? lines.map(asksForNoWork)),
    failure,
    lines: hasRubric || parts ? results : [],
    warnings: compiled.program.warnings,
  };
}

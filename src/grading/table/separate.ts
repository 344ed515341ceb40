import { randomHex } from '../../course/course-file';
import type { Learner } from '../../course/work-history';
import { InputError } from '../../maze/input-error';
import { mayBeOneName } from '../likeness';
import { own } from './cell';
import { replacing, studentOf, type Who } from './edits';
import { aliasesOf } from './match-students';
import type { Alias, Attempt, ClassTable, Student } from './table';

type Part = Omit<Student, 'key' | 'name' | 'notes' | 'marks'>;

const personOf = ({ platform, id, name }: Alias): string => `${platform}/${id ?? name}`;

/** One under which only their work came. The name tells it from that of someone who sent their file. */
function isAliasOf(learner: Learner, alias: Alias, all: Alias[]): boolean {
  const equal = all.filter((each) => personOf(each) === personOf(alias));
  const ids = new Set(equal.flatMap(({ learners = [] }) => learners));
  const isNamed = !learner.name || equal.some(({ name }) => mayBeOneName(name, learner.name));
  return ids.size === 1 && ids.has(learner.id) && isNamed;
}

/** How the gradebook and the feedback find the one who has these of a row's aliases. */
function addressOf(
  student: Student,
  aliases: Alias[],
): Pick<Student, 'platform' | 'id' | 'uploads' | 'lastDownload'> {
  const { platform, id, uploads, lastDownload } = student;
  if (aliases.some((each) => each.platform === platform && each.id === id))
    return { platform, id, uploads, lastDownload };
  const last = aliases.findLast((each) => each.platform !== 'plain');
  const nothingSent = { uploads: [], lastDownload: undefined };
  return { platform: last?.platform ?? 'plain', id: last?.id ?? null, ...nothingSent };
}

function partOf(student: Student, aliases: Alias[], has: (learner?: string) => boolean): Part {
  const fits = ({ learner }: Attempt): boolean => has(learner);
  const attempts = Object.entries(student.attempts).map(([id, all]) => [id, all.filter(fits)]);
  return {
    ...addressOf(student, aliases),
    aliases: aliases.length > 0 ? aliases : undefined,
    learners: student.learners.filter(({ id }) => has(id)),
    attempts: Object.fromEntries(attempts),
    unplaced: student.unplaced?.filter(fits),
    received: [],
  };
}

/**
 * Puts the hand-ins of one of a row's `learners` and the rest in two rows, each with its own ids in
 * the LMS. The name and the marks stay with the student whose row it was first.
 */
export function separateLearner(table: ClassTable, who: Who, learnerId: string): ClassTable {
  const student = studentOf(table, who);
  const learner = student.learners.find(({ id }) => id === learnerId);
  if (!learner) throw new InputError('That learner is not in this row.');
  const all = aliasesOf(student);
  const going = all.filter((alias) => isAliasOf(learner, alias, all));
  const others = all.filter((alias) => !going.includes(alias));
  const theirs = partOf(student, going, (id) => id === learnerId);
  const rest = partOf(student, others, (id) => id !== learnerId);
  const [stays, leaves] = going.includes(all[0]!) ? [theirs, rest] : [rest, theirs];

  const marks = Object.entries(student.marks).map(([lesson, each]) => {
    const attemptsSeen = Math.min(each.attemptsSeen, own(stays.attempts, lesson)?.length ?? 0);
    return [lesson, { ...each, attemptsSeen }] as const;
  });
  const name = leaves.aliases?.[0]!.name ?? (leaves.learners[0]?.name || student.name);
  return replacing(
    table,
    [student],
    [
      { ...student, ...stays, marks: Object.fromEntries(marks) },
      { ...leaves, key: randomHex(8), name, notes: [], marks: {} },
    ],
  );
}

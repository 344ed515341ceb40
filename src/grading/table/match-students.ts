// Which row of the table each student of a download is. Where that is not certain, it is none.
import { addTo } from '../../maze/tally';
import { mayBeOneName, namesakeFinder } from '../likeness';
import type { Owner } from '../owner-notes';
import type { Alias, Student } from './table';

export interface Arrival extends Owner {
  /** Their name is only that of a file which everyone has. */
  isNameless: boolean;
  /** Of all that they have in the download. */
  digest: string;
}

export interface Match {
  student: Student;
  by: 'id' | 'learner' | 'digest' | 'name';
}

export const aliasesOf = ({ aliases, platform, id, name }: Student): Alias[] =>
  aliases ?? [{ platform, id, name }];

const namesOf = (student: Student): string[] => [
  student.name,
  ...aliasesOf(student).map(({ name }) => name),
];

/** Moodle gives a student a new id in each assignment. Elsewhere another id is another person. */
function isOtherPerson(student: Student, { platform, id }: Arrival): boolean {
  if (id === null || platform === 'moodle') return false;
  const ids = aliasesOf(student).flatMap((it) => (it.platform === platform && it.id) || []);
  return ids.length > 0 && !ids.includes(id);
}

function finder(
  students: Student[],
  keysOf: (it: Student) => string[],
): (key: string) => Student[] {
  const index = new Map<string, Student[]>();
  for (const each of students) for (const key of new Set(keysOf(each))) addTo(index, key, each);
  return (key) => index.get(key) ?? [];
}

/** No two of the `arrivals` get one row, unless the teacher has merged them before. */
export function matchStudents(
  students: Student[],
  arrivals: Arrival[],
  isNameless: (name: string) => boolean,
): Map<Arrival, Match> {
  const byId = finder(students, (it) =>
    aliasesOf(it).map(({ platform, id }) => `${platform}/${id}`),
  );
  const byLearner = finder(students, ({ learners }) => learners.map(({ id }) => id));
  const byDigest = finder(students, ({ received = [] }) => received);
  const realNames = (student: Student): string[] =>
    namesOf(student).filter((it) => !isNameless(it));
  const byName = namesakeFinder(students, realNames);
  // Students who share a browser, or pass a file on, share a learner's id.
  const bearsOut = (student: Student, { name, isNameless }: Arrival): boolean => {
    const names = realNames(student);
    return isNameless || names.length === 0 || names.some((it) => mayBeOneName(it, name));
  };
  const ways: Record<Match['by'], (arrival: Arrival) => Student[]> = {
    // Moodle numbers its groups and its students separately, so one id can be both.
    id: (arrival) =>
      (arrival.id === null ? [] : byId(`${arrival.platform}/${arrival.id}`)).filter(
        (student) => arrival.platform !== 'moodle' || bearsOut(student, arrival),
      ),
    digest: ({ digest }) => byDigest(digest),
    learner: (arrival) =>
      [...new Set(arrival.learners.flatMap(({ id }) => byLearner(id)))].filter((student) =>
        bearsOut(student, arrival),
      ),
    name: ({ name, isNameless }) => (isNameless ? [] : byName(name)),
  };

  const matches = new Map<Arrival, Match>();
  for (const by of ['id', 'digest', 'learner', 'name'] as const) {
    const taken = new Set([...matches.values()].map(({ student }) => student));
    const isSure = by === 'id' || by === 'digest';
    const claims = new Map<Student, Arrival[]>();
    const found = arrivals
      .filter((arrival) => !matches.has(arrival))
      .map((arrival) => {
        const fitting = ways[by](arrival).filter((student) => !isOtherPerson(student, arrival));
        for (const student of fitting) addTo(claims, student, arrival);
        return { arrival, fitting };
      });
    for (const { arrival, fitting } of found) {
      const [student, another] = fitting;
      if (!student || another) continue;
      // After a merge, one row has each of the learners' ids.
      const isMerged = by === 'learner' && new Set(student.learners.map(({ id }) => id)).size > 1;
      const isFree = !taken.has(student) && claims.get(student)!.length === 1;
      if (isSure || isFree || (isMerged && arrival.id === null && !arrival.isNameless))
        matches.set(arrival, { student, by });
    }
  }
  return matches;
}

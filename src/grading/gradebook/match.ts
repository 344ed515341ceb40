import type { Grade } from '../submission';
import type { Gradebook, Person } from './gradebook';
import { spellingsOf, withoutAccents, wordsOf } from './names';

export interface Matching {
  matched: Map<Person, Grade>;
  unmatched: Grade[];
  /** An unmatched grade may be theirs, so they must not get 0 for handing in nothing. */
  inDoubt: Set<Person>;
  notes: string[];
}

function indexBy(
  people: Person[],
  keysOf: (person: Person) => string[],
): (key: string) => Person[] {
  const index = new Map<string, Person[]>();
  for (const person of people) {
    for (const key of new Set(keysOf(person))) {
      if (key && !index.get(key)?.push(person)) index.set(key, [person]);
    }
  }
  return (key) => index.get(key) ?? [];
}

/** A spreadsheet drops the zeros in front of a number. */
const idKey = (id: string | null): string => (id ?? '').toLowerCase().replace(/^0+(?=\d+$)/, '');

function nameFinder(people: Person[]): (name: string) => Person[] {
  const byHandle = indexBy(people, ({ handles }) =>
    handles.flatMap((text) => [text, text.split('@')[0]!]).map(idKey),
  );
  const byName = indexBy(people, ({ name }) => spellingsOf(name));
  const byPlainName = indexBy(people, ({ name }) => spellingsOf(name).map(withoutAccents));
  return (name) => {
    const joined = wordsOf(name).join('');
    const tries = [byHandle(idKey(name)), byName(joined), byPlainName(withoutAccents(joined))];
    return tries.find((found) => found.length > 0) ?? [];
  };
}

export function matchGrades({ people, platform }: Gradebook, grades: Grade[]): Matching {
  const byId = indexBy(people, ({ id, handles }) =>
    (platform === 'plain' ? handles : [id]).map(idKey),
  );
  const byName = nameFinder(people);
  const notes: string[] = [];
  const claims = new Map<Person, Grade[]>();
  const claim = (person: Person, grade: Grade): unknown =>
    claims.get(person)?.push(grade) ?? claims.set(person, [grade]);

  const rest = grades.filter((grade) => {
    const [person, twin] = byId(idKey(grade.id));
    if (!person || twin) return true;
    const namesakes = byName(grade.student);
    if (namesakes.length > 0 && !namesakes.includes(person)) {
      // A teacher's own numbers can equal a platform's by chance.
      if (platform === 'plain') return true;
      notes.push(
        `${grade.student} has the id ${grade.id}, so the grade went to ${person.name}. Check that this is right.`,
      );
    }
    claim(person, grade);
    return false;
  });

  const knownById = new Set(claims.keys());
  const sharesIds = platform !== 'plain' && knownById.size > 0;
  const inDoubt = new Set<Person>();
  for (const grade of rest) {
    const namesakes = byName(grade.student);
    const [person, twin] = namesakes;
    // Where the ids are the platform's own, another id is another person, whatever their name.
    if (person && !twin && !knownById.has(person) && !(sharesIds && grade.id !== null))
      claim(person, grade);
    else for (const other of [...namesakes, ...byId(idKey(grade.id))]) inDoubt.add(other);
  }

  const matched = new Map<Person, Grade>();
  for (const [person, [grade, rival]] of claims) {
    if (rival) inDoubt.add(person);
    else matched.set(person, grade!);
  }
  const placed = new Set(matched.values());
  return { matched, unmatched: grades.filter((grade) => !placed.has(grade)), inDoubt, notes };
}

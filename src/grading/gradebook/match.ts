import { addTo, tally } from '../../maze/tally';
import { action, type Submission, type TeacherNote } from '../submission';
import type { Gradebook, Person } from './gradebook';
import { spellingsOf, withoutAccents, wordsOf } from './names';

export type Handed = Pick<Submission, 'platform' | 'student' | 'id'>;

export interface Matching {
  /** For each submission, the rows that it is surely for: one, a group's, or none. */
  owners: Person[][];
  /** The submissions that are a group's, by their index. */
  groups: Set<number>;
  /** Every submission has all its rows, so whoever has none handed in nothing. */
  isComplete: boolean;
  notes: TeacherNote[];
}

function indexBy(
  people: Person[],
  keysOf: (person: Person) => string[],
): (key: string) => Person[] {
  const index = new Map<string, Person[]>();
  for (const person of people) {
    for (const key of new Set(keysOf(person))) if (key) addTo(index, key, person);
  }
  return (key) => index.get(key) ?? [];
}

/** A spreadsheet drops the zeros in front of a number, and may add `.0`. */
const idKey = (id: string | null): string =>
  (id ?? '').toLowerCase().replace(/^0*(\d+?)(\.0)?$/, '$1');
const joined = (name: string): string => wordsOf(name).join('');

function nameFinder(people: Person[]): (name: string) => Person[] {
  const byHandle = indexBy(people, ({ handles }) =>
    handles.flatMap((text) => [text, text.split('@')[0]!]).map(idKey),
  );
  const byName = indexBy(people, ({ name }) => spellingsOf(name));
  const byPlainName = indexBy(people, ({ name }) => spellingsOf(name).map(withoutAccents));
  // A school's Brightspace may write the username or the student number beside the name.
  const inAnyOrder = (text: string): string => wordsOf(text).map(withoutAccents).sort().join(' ');
  const byBoth = indexBy(people, ({ name, handles }) =>
    handles.map((handle) => inAnyOrder(`${name} ${handle}`)),
  );
  return (name) => {
    const tries = [
      byHandle(idKey(name)),
      byBoth(inAnyOrder(name)),
      byName(joined(name)),
      byPlainName(withoutAccents(joined(name))),
    ];
    return tries.find((found) => found.length > 0) ?? [];
  };
}

/** Too little to find a student by, and enough to bear out an id: a middle name may be left out. */
function mayBeCalled({ name, id, handles }: Person, called: string): boolean {
  const plainWords = (text: string): string[] => wordsOf(text).map(withoutAccents);
  const [given, own] = [plainWords(called), plainWords(name)];
  const known = [...own, ...handles.flatMap(plainWords)];
  const onlyAscii = (text: string): string => text.replace(/[^a-z\d]/g, '');
  return (
    name === id ||
    given.every((word) => known.includes(word)) ||
    own.every((word) => given.includes(word)) ||
    spellingsOf(name).map(onlyAscii).includes(joined(called))
  );
}

type Claim =
  | { kind: 'id' | 'name' | 'group'; people: Person[] }
  /** Canvas gives a group's work the group's name and one member's id, and lists no others. */
  | { kind: 'one-of-a-group'; people: Person[] }
  | { kind: 'contradiction'; holder: Person }
  | { kind: 'nobody' };

function claimFinder({ people, platform }: Gradebook): (work: Handed) => Claim {
  const byId = indexBy(people, ({ id, handles }) =>
    (platform === 'plain' ? handles : [id]).map(idKey),
  );
  const byGroup = indexBy(people, ({ groupNames }) => groupNames.map(joined));
  const byName = nameFinder(people);
  return (work) => {
    const members = work.platform === 'moodle' ? byGroup(joined(work.student)) : [];
    if (members.length > 0) return { kind: 'group', people: members };
    const namesakes = byName(work.student);
    // The id in Brightspace's download is in none of its exports, so an equal number means nothing.
    const id = work.platform === 'brightspace' ? null : work.id;
    const hasSameIds = platform !== 'plain' && work.platform === platform && id !== null;
    const [holder, twin] = hasSameIds || platform === 'plain' ? byId(idKey(id)) : [];
    if (holder && !twin) {
      const isUnknown = namesakes.length === 0;
      if (isUnknown ? mayBeCalled(holder, work.student) : namesakes.includes(holder))
        return { kind: 'id', people: [holder] };
      if (isUnknown && platform === 'canvas') return { kind: 'one-of-a-group', people: [holder] };
      // A teacher's own numbers can equal a platform's by chance, so on their sheet the name decides.
      if (hasSameIds) return { kind: 'contradiction', holder };
    }
    // Where the ids are the platform's own, another id is another person, whatever their name.
    return namesakes.length === 1 && !hasSameIds
      ? { kind: 'name', people: namesakes }
      : { kind: 'nobody' };
  };
}

export function matchWork(book: Gradebook, submissions: Handed[]): Matching {
  const claims = submissions.map(claimFinder(book));
  const claimed = claims.map((claim) => ('people' in claim ? claim.people : []));
  const times = tally(claimed.flat());
  const owners = claimed.map((people) =>
    people.every((person) => times.get(person) === 1) ? people : [],
  );

  const notes = claims.flatMap((claim, index) => {
    const { student, id } = submissions[index]!;
    if (claim.kind === 'contradiction') {
      return action(
        `The work of "${student}" has the id ${id}, which the gradebook gives to ${claim.holder.shownAs}. It was given to nobody.`,
      );
    }
    const shared = claimed[index]!.find((person) => times.get(person)! > 1);
    if (!shared) return [];
    return action(
      `The work of "${student}" is one of several that fit ${shared.shownAs}, so none counts.`,
    );
  });
  const standIns = claims.flatMap(({ kind }, index) =>
    kind === 'one-of-a-group'
      ? owners[index]!.map(
          ({ shownAs }) => `${submissions[index]!.student} in the row of ${shownAs}`,
        )
      : [],
  );
  if (standIns.length > 0) {
    notes.push(
      action(
        `This looks like group work, and Canvas names one member of each group: ${standIns.join('; ')}. On import Canvas gives that grade to the whole group, unless the assignment grades each student individually.`,
      ),
    );
  }
  const isGroup = (index: number): boolean =>
    claims[index]!.kind === 'group' || claims[index]!.kind === 'one-of-a-group';
  return {
    owners,
    groups: new Set([...claims.keys()].filter(isGroup)),
    isComplete: claims.every(
      ({ kind }, index) => kind !== 'one-of-a-group' && owners[index]!.length > 0,
    ),
    notes,
  };
}

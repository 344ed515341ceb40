import type { Learner } from '../course/work-history';
import { groupBy } from '../maze/tally';
import { listPaths } from './download/file-names';
import { isAnonymous } from './download/platforms';
import { likenessOf, namesakeFinder } from './likeness';
import { action, information, type Submission, type TeacherNote } from './submission';

export interface Owner extends Pick<Submission, 'platform' | 'id'> {
  name: string;
  /** As their hand-ins name them. */
  learners: Learner[];
}

const list = (owners: Owner[]): string => listPaths(owners.map(({ name }) => ({ path: name })));

/** For each student, where it is not certain that the work is theirs. Each note follows their name. */
export function notesOnOwners(owners: Owner[]): TeacherNote[][] {
  const called = namesakeFinder(owners, ({ name }) => [name]);
  const holders = groupBy(
    owners.flatMap((owner) =>
      [...new Set(owner.learners.map(({ id }) => id))].map((id) => ({ id, owner })),
    ),
    ({ id }) => id,
  );

  function onName(owner: Owner, inside: string): TeacherNote[] {
    const likeness = likenessOf(owner.name, inside);
    if (likeness === 'same' || owner.platform === 'plain' || isAnonymous(owner)) return [];
    const text = `the hand-in has the name "${inside}" inside it.`;
    const isUsername = owner.name === owner.id;
    if (called(inside).length > 0 || (likeness === 'other' && !isUsername))
      return [action(`${text} It may be another student's work.`)];
    return likeness === 'near' ? [] : [information(text)];
  }

  function onOthers(owner: Owner): TeacherNote[] {
    const sharing = new Set(
      owner.learners.flatMap(({ id }) => holders.get(id)!.map((it) => it.owner)),
    );
    sharing.delete(owner);
    // A platform's own ids tell two students of one name apart, but Moodle's change with the assignment.
    const isOtherPerson = ({ platform, id }: Owner): boolean =>
      platform === owner.platform && platform !== 'moodle' && id !== owner.id;
    const namesakes = called(owner.name).filter((it) => it !== owner && !isOtherPerson(it));
    const isInDoubt = namesakes.some(
      (it) => it.platform !== 'moodle' || owner.platform !== 'moodle',
    );
    const twin =
      'another row has this name. They may be two students, or one student on two computers.';
    const shared = `this work was saved by the same learner, in the app, as that of ${list([...sharing])}. They may be one student, or share a browser or a file.`;
    return [
      ...(namesakes.length > 0 ? [(isInDoubt ? action : information)(twin)] : []),
      ...(sharing.size > 0 ? [action(shared)] : []),
    ];
  }

  return owners.map((owner) => {
    const names = new Set(owner.learners.map(({ name }) => name).filter(Boolean));
    return [...[...names].flatMap((name) => onName(owner, name)), ...onOthers(owner)];
  });
}

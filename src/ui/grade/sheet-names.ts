import { readGradebook } from '../../grading/gradebook/gradebook';
import { renameStudent, type ClassTable } from '../../grading/table';
import { aliasesOf } from '../../grading/table/match-students';

/**
 * Canvas's download calls Ann Lee `leeann`. Its gradebook has her real name under the same id. A name
 * that the teacher has typed stays.
 */
export function withNamesFrom(table: ClassTable, sheet: Uint8Array): ClassTable {
  const { platform, people } = readGradebook(sheet);
  if (platform !== 'canvas') return table;
  return table.students.reduce((now, student) => {
    const isAsDownloaded = aliasesOf(student).some(({ name }) => name === student.name);
    const [person, other] = people.filter(({ id }) => id === student.id);
    const isKnown = student.platform === platform && person && !other;
    return isKnown && isAsDownloaded && person.name !== student.name
      ? renameStudent(now, student, person.name)
      : now;
  }, table);
}

// What each platform does with an upload, after the sources that docs/lms-formats.md names.
// They share no code with the grader.
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';

const rowsOf = (bytes) => {
  const { data, errors } = Papa.parse(strFromU8(bytes).replace(/^\uFEFF/, ''), {
    skipEmptyLines: true,
  });
  if (errors.length > 0 || data.some((row) => row.length !== data[0].length))
    throw new Error('The rows do not fit the header.');
  return data;
};

/** Gives `{ title: { outOf, grades: { id: text } } }`. `assignments` has the titles, by id. */
export function canvasGradebook(sheet, assignments) {
  const [header, ...rows] = rowsOf(sheet);
  if (!header[0].includes('Student') || !header[1].includes('ID')) throw new Error('Bad header.');
  const points = rows.find((row) => row[0].includes('Points Possible'));
  const students = rows.filter((row) => /^\d+$/.test(row[1]));
  const columns = header.flatMap((text, at) => {
    if (at <= header.indexOf('Section') || /(Current|Final) (Score|Points|Grade)/.test(text))
      return [];
    const [, title = text, id] = /^(.*) \((\d+)\)$/.exec(text) ?? [];
    const grades = Object.fromEntries(students.map((row) => [row[1], row[at]]));
    return [[assignments[id] ?? title, { outOf: Number(points[at]), grades }]];
  });
  return Object.fromEntries(columns);
}

/** `attachments` is `{ id: [userId, fileName] }`. Gives what each user reads when they open their comment. */
export function canvasComments(zip, attachments) {
  const comments = Object.entries(unzipSync(zip)).flatMap(([path, bytes]) => {
    const parts = path.split('/').at(-1).split('_');
    const [user, attachment] = parts.filter((part) => /^\d+$/.test(part));
    const [owner, shownAs] = attachments[attachment] ?? [];
    if (parts.at(-1).startsWith('link') || !owner || owner !== user) return [];
    const opened = shownAs.endsWith('.zip') ? Object.values(unzipSync(bytes))[0] : bytes;
    return [[user, strFromU8(opened)]];
  });
  return Object.fromEntries(comments);
}

/** A Moodle assignment. Each of `people` is `{ id, name, status, group, grade, comment }`. */
export class MoodleAssignment {
  constructor(people, maximum = 20) {
    this.people = people.map((person) => ({ grade: null, comment: '', files: {}, ...person }));
    this.maximum = maximum;
  }

  /** Some versions write comments as they are stored, and others without tags and entities. */
  worksheet({ stripsTags = false } = {}) {
    const text = (html) =>
      stripsTags
        ? html
            .replace(/\n/g, '   ')
            .replace(/<[^>]*>/g, '')
            .replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code))
        : html;
    const hasGroups = this.people.some(({ group }) => group);
    const header = `Identifier,Full name,Status,${hasGroups ? 'Group,' : ''}Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments`;
    const rows = this.people.map(
      ({ id, name, status = 'Submitted for grading', group, grade, comment }) => [
        ...[`Participant ${id}`, name, status, ...(hasGroups ? [group] : [])],
        ...[grade?.toFixed(2) ?? '', this.maximum.toFixed(2), 'Yes', '-', '-', text(comment)],
      ],
    );
    return Buffer.from(`\uFEFF${Papa.unparse([header.split(','), ...rows], { newline: '\n' })}\n`);
  }

  uploadWorksheet(sheet) {
    const [header, ...rows] = rowsOf(sheet);
    const at = (name) => header.indexOf(name);
    if (at('Last modified (grade)') < 0) throw new Error('Not a worksheet.');
    for (const row of rows) {
      const person = this.person(row[at('Identifier')].slice('Participant '.length));
      const grade = row[at('Grade')];
      if (grade !== '' && Number(grade) <= this.maximum) person.grade = Number(grade);
      person.comment = row[at('Feedback comments')];
    }
  }

  /** A group's files carry the group's id, from `groupIds`, by name. */
  uploadFeedback(zip, groupIds) {
    for (const [path, bytes] of Object.entries(unzipSync(zip))) {
      const [, id, type, plugin, ...name] = path.split('_');
      if (/^[.~]/.test(path) || `${type}_${plugin}` !== 'assignsubmission_file') continue;
      for (const person of this.people)
        if (String(groupIds?.[person.group] ?? person.id) === id)
          person.files[name.join('_')] = strFromU8(bytes);
    }
  }

  person(id) {
    return this.people.find((person) => String(person.id) === String(id));
  }
}

/** Maps the columns with these titles to "New grade item", and users by their mail address. */
export function moodleNewItems(sheet, titles) {
  const [header, ...rows] = rowsOf(sheet);
  const gradeOf = (text) => {
    if (text === '-') return null;
    if (!/^\d+(\.\d+)?$/.test(text) || Number(text) > 100) throw new Error(`Bad grade "${text}".`);
    return Number(text);
  };
  const grades = (row) => titles.map((title) => gradeOf(row[header.indexOf(title)]));
  return Object.fromEntries(rows.map((row) => [row[header.indexOf('Email address')], grades(row)]));
}

/** Gives `{ item: { username: text } }`. */
export function brightspaceGrades(sheet) {
  const [header, ...rows] = rowsOf(sheet);
  if (header.at(-1) !== 'End-of-Line Indicator' || rows.some((row) => row.at(-1) !== '#'))
    throw new Error('Each line must end in the indicator.');
  const user = (row) => row[header.indexOf('Username')].replace('#', '');
  const items = header.flatMap((text, at) => {
    const [name, rest] = text.split(' Points Grade');
    return rest === undefined
      ? []
      : [[name, Object.fromEntries(rows.map((row) => [user(row), row[at]]))]];
  });
  return Object.fromEntries(items);
}

/** Gives each user's feedback, by the two ids in front of a name at the top of the zip. */
export function brightspaceFeedback(zip, assignment) {
  const files = Object.entries(unzipSync(zip)).map(([path, bytes]) => {
    const [, user, folder] = /^(\d+)-(\d+) - ./.exec(path) ?? [];
    if (folder !== assignment) throw new Error(`No identifiers on ${path}.`);
    return [user, strFromU8(bytes)];
  });
  return Object.fromEntries(files);
}

/** Gives `{ column: { username: text } }`. A column with an id goes by that, and any other is new. */
export function blackboardGrades(sheet) {
  const [header, ...rows] = rowsOf(sheet);
  const user = header.indexOf('Username');
  const columns = header.flatMap((text, at) =>
    /Name$|^(Username|Student ID|Last Access|Availability)$/.test(text)
      ? []
      : [
          [
            /\|(\d+)$/.exec(text)?.[1] ?? text,
            Object.fromEntries(rows.map((row) => [row[user], row[at]])),
          ],
        ],
  );
  return Object.fromEntries(columns);
}

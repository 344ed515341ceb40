import { InputError } from '../../maze/input-error';
import { readTables, type Row, type Table } from './cells';
import {
  cellOf,
  HANDLE,
  isHeaded,
  LAYOUTS,
  withoutHash,
  type Column,
  type HandedIn,
  type Layout,
} from './layouts';
import { spellingsOf, tellingApart } from './names';

/** A student's row. */
export interface Person {
  row: Row;
  name: string;
  /** With their id, if they have a namesake. */
  shownAs: string;
  id: string | null;
  /** Logins, student numbers and mail addresses. */
  handles: string[];
  /** The made-up student through whom a teacher previews a course. */
  isPreview: boolean;
  /** Empty where the sheet does not say whether they handed in. */
  status: string;
  /** Cells of which one may be their group's name. */
  groupNames: string[];
}

export interface Gradebook {
  table: Table;
  platform: Layout['platform'];
  /** A platform wrote it, and will take its numbers on the platform's own scale. */
  isExport: boolean;
  header: Row;
  /** The row that says what each column is worth. */
  pointsRow?: Row;
  /** The index of the column for feedback, or -1. */
  comments: number;
  columns: Column[];
  people: Person[];
}

/** Room for a title above the header. */
const MAX_HEADER_ROW = 20;
const SUMMARY_ROW = /^(class )?(average|mean|median|totals?|sum)\b:?$/i;
const PREVIEW = /^(student, test|test student)$|_previewuser$/i;

function peopleIn(
  header: string[],
  below: Row[],
  { names, idOf, platform, pointsRows, status = -1, groups = [] }: Layout,
): Person[] {
  const handleColumns = [...header.keys()].filter((index) => isHeaded(header[index]!, HANDLE));
  const people = below.flatMap((row) => {
    if (pointsRows?.includes(row)) return [];
    const name = names
      .map((index) => cellOf(row, index))
      .filter(Boolean)
      .join(', ');
    const id = idOf(row) || null;
    const isHeader = header.every((text, index) => text === cellOf(row, index));
    const isNamed = (platform === 'plain' || platform === 'brightspace') && /\p{L}/u.test(name);
    if ((id === null && !isNamed) || isHeader || SUMMARY_ROW.test(name || id!)) return [];
    const handles = handleColumns.map((index) => withoutHash(cellOf(row, index))).filter(Boolean);
    return {
      row,
      name: name || id!,
      id,
      handles: platform === 'moodle' ? [...handles, row.cells.find(Boolean)!] : handles,
      status: cellOf(row, status),
      groupNames: groups.map((index) => cellOf(row, index)),
      isPreview: PREVIEW.test(name) || PREVIEW.test(id ?? ''),
    };
  });
  const nameOf = tellingApart(people.map(({ name }) => name));
  return people.map((person) => ({ ...person, shownAs: nameOf(person.name, person.id) }));
}

function recognise(table: Table, handedIn: HandedIn): Gradebook | null {
  for (const layoutOf of LAYOUTS) {
    for (const [at, header] of table.rows.slice(0, MAX_HEADER_ROW).entries()) {
      const { cells } = header;
      const below = table.rows.slice(at + 1);
      const layout = layoutOf(cells, below, handedIn);
      if (!layout) continue;
      const { platform, columns, isHomeMade, pointsRows, comments = -1 } = layout;
      return {
        table,
        platform,
        isExport: !isHomeMade,
        header,
        pointsRow: pointsRows?.[0],
        comments,
        columns,
        people: peopleIn(cells, below, layout),
      };
    }
  }
  return null;
}

/** `students` are those who handed in, which tells a student called Max Score from a label. */
export function readGradebook(sheet: Uint8Array, students: string[] = []): Gradebook {
  const spellings = new Set(students.flatMap(spellingsOf));
  const handedIn: HandedIn = (name) => spellingsOf(name).some((text) => spellings.has(text));
  const tables = readTables(sheet);
  const [book] = tables
    .flatMap((table) => recognise(table, handedIn) ?? [])
    .sort((a, b) => b.header.cells.length - a.header.cells.length);
  if (!book) {
    throw new InputError(
      'The gradebook has no column of students. Use the CSV that Canvas, Moodle, Blackboard or Brightspace exports, or a sheet with a column headed "Name".',
    );
  }
  if (book.table.brokenLine !== null) {
    throw new InputError(
      `Line ${book.table.brokenLine} of the gradebook has a quotation mark out of place. Export it again.`,
    );
  }
  return book;
}

import { InputError } from '../../maze/input-error';
import type { Platform } from '../submission';
import type { Row } from './cells';
import { isNumber } from './numbers';

export interface Column {
  index: number;
  header: string;
  /** The header without the platform's additions. */
  title: string;
  id: string | null;
  /** What it is worth, as written. */
  maximum: string | null;
}

/** Where things are in one kind of sheet. Columns are given by their index. */
export interface Layout {
  platform: Platform;
  /** The full name, or the last name and then the first. */
  names: number[];
  /** What the platform's download calls the student in this row. */
  idOf(row: Row): string;
  columns: Column[];
  /** Rows that say what the columns are worth. */
  pointsRows?: Row[];
  /** Moodle's word on whether and when each student handed in. */
  status?: number;
  /** One of these may name each student's group. Its header may be in any language. */
  groups?: number[];
  /** Moodle's feedback comments. */
  comments?: number;
  /** A teacher's own sheet, which is out of 100 unless it says otherwise. */
  isHomeMade?: boolean;
}

/** Whether work came in under this name. */
export type HandedIn = (name: string) => boolean;

type Recognise = (header: string[], below: Row[], handedIn: HandedIn) => Layout | null;

const FULL_NAME =
  /^((student|full|learner|pupil)('?s)?)? ?(name)?$|^(nombre( completo)?|nom( complet)?|nome|naam|vollständiger name)$/i;
const LAST_NAME =
  /^((last|family) ?name|last|surname|nachname|nom( de famille)?|apellidos?|apellido\(s\))$/i;
const FIRST_NAME = /^((first|given) ?name|first|forename|vorname|prénom|nombre)$/i;
const MAXIMUM = /^(max(imum|\.)? ?(grade|points|score|mark)?|points possible|out of)$/i;
/** Other ways to name a student, by which a teacher may have named their file. */
export const HANDLE =
  /^((sis|student|user|login|canvas|participant|sis user|sis login|org ?defined) ?)?id( number)?$|^(user ?name|login|e-?mail( address)?|student (number|no\.?))$/i;
const NOT_A_GRADE =
  /^(section|group|class|notes?|comments?|feedback|status|institution|department|availability|last (access|download).*|course total.*|end-of-line.*|#|no\.?)$/i;

const GRADE_LIKE = /^([\d.,\s]+%?|.{1,3}|excused|exempt|absent|missing)$/i;

const POINTS_ROW = /^(points possible|max(imum|\.)?( points| grade| score)?|out of)$/i;
/** Short for "maximum", and also a name. */
const MAX_ALONE = /^max\.?$/i;

export const cellOf = (row: Row, index: number): string => row.cells[index] ?? '';

/** Brightspace puts `#` in front of an id, so that a spreadsheet keeps its zeros. */
export const withoutHash = (id: string): string => id.replace(/^#/, '');

export function isHeaded(text: string, ...patterns: RegExp[]): boolean {
  return text !== '' && patterns.some((pattern) => pattern.test(text.replace(/[_\s]+/g, ' ')));
}

function findColumn(header: string[], pattern: RegExp): number {
  return header.findIndex((text) => isHeaded(text, pattern));
}

/** What a row holds in the columns that say who a student is. */
function identityIn(header: string[], row: Row): string[] {
  const patterns = [/name\b/i, FULL_NAME, LAST_NAME, FIRST_NAME, HANDLE];
  return row.cells.filter((cell, at) => cell !== '' && isHeaded(header[at] ?? '', ...patterns));
}

/** A student's row taken for points would rescale the class, so any doubt makes it a student's. */
function mayBeStudent(identity: string[], handedIn: HandedIn): boolean {
  return identity.length > 1 || identity.some((text) => MAX_ALONE.test(text) || handedIn(text));
}

function pointsRowsIn(header: string[], below: Row[], handedIn: HandedIn): Row[] {
  return below.filter((row) => {
    if (findColumn(row.cells, POINTS_ROW) < 0) return false;
    const identity = identityIn(header, row);
    const namesSomeone = identity.length > 0 && findColumn(identity, POINTS_ROW) < 0;
    return !namesSomeone && !mayBeStudent(identity, handedIn);
  });
}

function nameColumns(header: string[]): number[] {
  const parts = [findColumn(header, LAST_NAME), findColumn(header, FIRST_NAME)];
  if (!parts.includes(-1)) return parts;
  const named = header.map((text) => (/name/i.test(text) ? text : ''));
  return [findColumn(named, FULL_NAME), findColumn(header, FULL_NAME)]
    .filter((index) => index >= 0)
    .slice(0, 1);
}

const canvas: Recognise = (header, below, handedIn) => {
  const [id, names] = [findColumn(header, /^id$/i), nameColumns(header)];
  if (id < 0) return null;
  const section = findColumn(header, /^section$/i);
  // The label may be translated. A student has an id or a section, or is written "Last, First".
  const isUnlabelledPoints = (row: Row): boolean =>
    !cellOf(row, id) &&
    !cellOf(row, section) &&
    !names.some((index) => cellOf(row, index).includes(',')) &&
    !mayBeStudent(identityIn(header, row), handedIn) &&
    row.cells.some(isNumber);
  const points =
    pointsRowsIn(header, below, handedIn)[0] ?? below.slice(0, 2).find(isUnlabelledPoints);
  const columns = header.flatMap((text, index) => {
    const [, title = text, columnId = null] = /^(.*) \((\d+)\)$/s.exec(text) ?? [];
    const maximum = (points && cellOf(points, index)) || null;
    const isTotal =
      /\b(Current|Final|Override) (Score|Grade|Points)$/.test(title) && !isNumber(maximum ?? '');
    const isOpen = maximum === null ? columnId !== null : /\d/.test(maximum);
    return isOpen && !isTotal ? [{ index, header: text, title, id: columnId, maximum }] : [];
  });
  const isCanvas =
    findColumn(header, /^(section|sis login id)$/i) >= 0 && columns.some((column) => column.id);
  if (!isCanvas && !(points && columns.some((column) => column.id))) return null;
  const pointsRows = points && [points];
  return { platform: 'canvas', names, idOf: (row) => cellOf(row, id), columns, pointsRows };
};

/** Where they are turned on, they come last, after the time of each grade, which is never blank. */
function moodleComments(header: string[], people: Row[]): number {
  const named = findColumn(header, /^feedback comments$/i);
  const holdsTimes = (index: number): boolean =>
    people.every((row) => /^-$|\d{4}.*\d:\d\d/.test(cellOf(row, index)));
  const last = header.length - 1;
  return named < 0 && holdsTimes(last - 1) && !holdsTimes(last) ? last : named;
}

/** The headers are translated, so it is known by its shape: the grade, its maximum, then words. */
const moodle: Recognise = (header, below) => {
  const participant = /^(\D{2,})(\d+)$/;
  const isEnglish = findColumn(header, /^identifier$/i) >= 0;
  const key = isEnglish ? findColumn(header, /^identifier$/i) : header.findIndex(Boolean);
  const prefixOf = (row: Row): string | undefined =>
    participant.exec(cellOf(row, key))?.[1]?.trim();
  const people = below.filter((row) => prefixOf(row));
  if (people.length === 0 || participant.test(header[key]!)) return null;
  if (people.some((row) => prefixOf(row) !== prefixOf(people[0]!))) return null;

  if (isEnglish && header.includes('Scale')) {
    throw new InputError(
      'This Moodle assignment is graded on a scale. Set its grade type to Point, and download the worksheet again.',
    );
  }
  if (!isEnglish && findColumn(header, /^(name|student|grade|score)$/i) >= 0) return null;
  const isMaximum = (index: number): boolean =>
    index > key + 2 &&
    cellOf(below[0]!, key) === cellOf(people[0]!, key) &&
    header[index] !== '' &&
    /^\D+$/.test(cellOf(people[0]!, index + 1)) &&
    isNumber(cellOf(people[0]!, index)) &&
    people.every(
      (row) =>
        cellOf(row, index) === cellOf(people[0]!, index) &&
        /^[-\d.,]*$/.test(cellOf(row, index - 1)),
    );
  const named = findColumn(header, MAXIMUM);
  const maximum =
    isEnglish && named > 0 ? named : header.findLastIndex((_, index) => isMaximum(index));
  if (maximum < 0) return null;
  const grade = findColumn(header, /^grade$/i);
  const index = grade < 0 ? maximum - 1 : grade;
  const title = header[index]!;
  // An anonymous worksheet has no names.
  const names = isEnglish || /^status$/i.test(header[key + 1]!) ? nameColumns(header) : [key + 1];
  const between = [...header.keys()].filter((at) => at > key && at < index && !names.includes(at));
  return {
    platform: 'moodle',
    names,
    status: findColumn(header, /^status$/i),
    comments: moodleComments(header, people),
    groups: isEnglish ? [findColumn(header, /^group$/i)] : between,
    idOf: (row) => participant.exec(cellOf(row, key))?.[2] ?? '',
    columns: [{ index, header: title, title, id: null, maximum: cellOf(people[0]!, maximum) }],
  };
};

const blackboard: Recognise = (header) => {
  if (!header.some((text) => /\|\d+$|\[Total Pts:/i.test(text))) return null;
  const columns = header.flatMap((text, index) => {
    const [, title, about = '', id = null] =
      /^(.*?) ?(?:\[[^[\]:]*: ?([^[\]]*)\])? ?(?:\|(\d+))?$/s.exec(text)!;
    const points = /^\d[\d.,]*/.exec(about)?.[0];
    // A calculated column is worth "up to" some points.
    if (about ? !points : !id) return [];
    const maximum = /^0 text$/i.test(about) ? null : (points ?? null);
    return { index, header: text, title: title!, id, maximum };
  });
  // Translated headers keep the order: last name, first name, username.
  const [found, names] = [findColumn(header, /^user ?name$/i), nameColumns(header)];
  if (found < 0 && header.length < 4) return null;
  const username = found < 0 ? 2 : found;
  return {
    platform: 'blackboard',
    names: found < 0 && names.length === 0 ? [0, 1] : names,
    idOf: (row) => cellOf(row, username),
    columns,
  };
};

/** Only a numeric item takes points. Its other columns, such as `Weighted Grade`, are worked out. */
const brightspace: Recognise = (header, below) => {
  const id = findColumn(header, /^(org ?defined ?id|user ?name)$/i);
  const isBrightspace =
    header.some((text) => / Points Grade <|^End-of-Line Indicator$/i.test(text)) ||
    (below.length > 0 && below.every(({ cells }) => cells.at(-1) === '#'));
  if (id < 0 || !isBrightspace) return null;
  const items = header.flatMap((text, index) => {
    const [, title, maximum = null] =
      /^(.+) Points Grade(?: <Numeric Max ?Points:(\d[\d.,]*).*>)?$/is.exec(text) ?? [];
    return title ? { index, header: text, title, id: null, maximum } : [];
  });
  // In another language, an item is known only by the brackets after its name.
  const translated = header.flatMap((text, index) => {
    const title = !/ Grade\b/i.test(text) && /^(.+) <.+>$/s.exec(text)?.[1];
    const maximum = /\bMaxPoints:(\d[\d.,]*)/.exec(text)?.[1] ?? null;
    return title ? { index, header: text, title, id: null, maximum } : [];
  });
  const idOf = (row: Row): string => withoutHash(cellOf(row, id));
  const columns = items.length > 0 ? items : translated;
  return { platform: 'brightspace', names: nameColumns(header), idOf, columns };
};

const plain: Recognise = (header, below, handedIn) => {
  const [names, id] = [nameColumns(header), findColumn(header, HANDLE)];
  if (names.length === 0 && id < 0) return null;
  const pointsRows = pointsRowsIn(header, below, handedIn);
  const [points, shared] = [pointsRows[0], findColumn(header, MAXIMUM)];
  const columns = header.flatMap((text, index) => {
    const isAbout = isHeaded(text, FULL_NAME, LAST_NAME, FIRST_NAME, HANDLE, MAXIMUM);
    const filled = below.map((row) => cellOf(row, index)).filter(Boolean);
    if (filled.filter((cell) => !GRADE_LIKE.test(cell)).length > below.length / 2) return [];
    // "Note" is a grade in French and German.
    if (!text || isAbout || (NOT_A_GRADE.test(text) && !/^note$/i.test(text))) return [];
    const [, title = text, inHeader] =
      /^(.+?) ?[([]?(?:out of |max\.? |(?<!\d)\/ ?|(?=[\d.,]+ ?(?:pts|points)))(?<![\d.,])(\d[\d.,]*) ?(?:pts|points)?[)\]]?$/is.exec(
        text,
      ) ?? [];
    const beside =
      shared === index + 1 ? below.map((row) => cellOf(row, shared)).find(Boolean) : null;
    const maximum = (points && cellOf(points, index)) || inHeader || beside || null;
    return { index, header: text, title, id: null, maximum };
  });
  // Moodle's gradebook export ends each row with the time of the download, in any language.
  const isExport =
    header.some((text) => /\((Real|Percentage|Letter)\)$/.test(text)) ||
    below.every(
      (row) =>
        /^\d{10}$/.test(row.cells.at(-1)!) &&
        row.cells.at(-1) === below[0]!.cells.at(-1) &&
        header.length > 4,
    );
  const idOf = (row: Row): string => cellOf(row, id);
  return { platform: 'plain', names, idOf, columns, pointsRows, isHomeMade: !isExport };
};

/** The most particular first. */
export const LAYOUTS: Recognise[] = [brightspace, blackboard, canvas, moodle, plain];

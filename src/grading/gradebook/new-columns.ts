import { plainText } from '../../program/plain-text';
import { action, information, type TeacherNote } from '../submission';
import { canHold, withCells, type Edit } from './cells';
import type { Gradebook } from './gradebook';
import { FORMULA } from './grades-csv';
import type { Column } from './layouts';
import { decimalMarkOf, writePoints } from './numbers';
import { GradebookError } from './target';

/** How one kind of import makes a new column. */
interface Rule {
  headerOf(title: string, outOf: number): string;
  /** The export's last column must stay the last. */
  staysLast?: RegExp;
  /** What a new column is worth, where the import gives no choice. */
  outOf?: number;
  /** The import takes no other decimal mark in a new column. */
  decimalMark?: string;
  /** What means "no grade", where an empty cell does not. */
  blank?: string;
  tell(titles: string): TeacherNote;
}

const RULES = {
  canvas: {
    // A number in brackets at the end would be read as the id of another assignment.
    headerOf: (title) => title.replace(/\((\d+)\)$/, '$1'),
    tell: (titles) =>
      information(`Added ${titles}. When Canvas asks what each is, choose a new assignment.`),
  },
  brightspace: {
    headerOf: (title, outOf) => `${title} Points Grade <Numeric MaxPoints:${outOf}>`,
    staysLast: /^end-of-line/i,
    tell: (titles) =>
      action(
        `Added ${titles}. In Brightspace's import, let it create new grade items. Make each Numeric, with these maximum points.`,
      ),
  },
  blackboard: {
    headerOf: (title) => title,
    tell: (titles) =>
      action(
        `Added ${titles}. Blackboard makes each a text column worth 0 points. After the upload, edit each to show a score, with these points possible.`,
      ),
  },
  moodleExport: {
    headerOf: (title) => title,
    staysLast: /^last downloaded/i,
    outOf: 100,
    decimalMark: '.',
    blank: '-',
    tell: (titles) => action(`Added ${titles}. In Moodle's import, map each to "New grade item".`),
  },
  homeMade: {
    headerOf: (title, outOf) => (outOf === 100 ? title : `${title} (out of ${outOf})`),
    tell: (titles) => information(`Added ${titles}.`),
  },
} satisfies Record<string, Rule>;

/**
 * Null for Moodle's worksheet, which is for one assignment. Also for Brightspace's export in another
 * language, since a new header would need that language's words.
 */
export function ruleForNewColumns({ platform, isExport, header }: Gradebook): Rule | null {
  if (platform === 'moodle') return null;
  if (platform === 'brightspace' && !RULES.brightspace.staysLast.test(header.cells.at(-1)!))
    return null;
  return RULES[platform !== 'plain' ? platform : isExport ? 'moodleExport' : 'homeMade'];
}

export interface NewColumn {
  title: string;
  outOf: number;
}

export function newHeaderOf(rule: Rule, { title, outOf }: NewColumn): string {
  const header = rule.headerOf(plainText(title).replace(/\s+/g, ' ').trim(), outOf);
  return FORMULA.test(header) ? `'${header}` : header;
}

export interface Added {
  /** Each has an index that no cell of the sheet has, so it reads as empty. */
  columns: Column[];
  notes: TeacherNote[];
  /** The sheet with the columns in their place, and with edits to old columns and new. */
  write(edits: Edit[]): Uint8Array;
}

export function addColumns(book: Gradebook, wanted: NewColumn[]): Added {
  const { table, header, pointsRow, people } = book;
  const rule = ruleForNewColumns(book);
  if (!rule || wanted.length === 0)
    return { columns: [], notes: [], write: (edits) => withCells(table, edits) };

  const columns = wanted.map((column, at): Column => {
    const text = newHeaderOf(rule, column);
    if (!canHold(table, text)) {
      throw new GradebookError(
        `The gradebook's encoding has no letters for "${text}". In a spreadsheet, save it as "CSV UTF-8".`,
      );
    }
    return { index: -1 - at, header: text, title: column.title, id: null, maximum: null };
  });
  const rows = table.rows.slice(table.rows.indexOf(header));
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const at = rule.staysLast?.test(header.cells.at(-1)!) ? header.cells.length - 1 : width;
  const mark = decimalMarkOf(pointsRow?.cells ?? [], table.delimiter);
  const frame = columns.flatMap(({ index: column, header: text }, number): Edit[] => [
    { row: header, column, text },
    ...(pointsRow
      ? [{ row: pointsRow, column, text: writePoints(wanted[number]!.outOf, mark) }]
      : []),
    ...people.map(({ row }) => ({ row, column, text: rule.blank ?? '' })),
  ]);
  const inPlace = (edit: Edit): Edit =>
    edit.column < 0 ? { ...edit, column: at - 1 - edit.column } : edit;
  const asImported = (edit: Edit): Edit =>
    edit.column < 0 && rule.decimalMark
      ? { ...edit, text: edit.text.replace(/[.,]/, rule.decimalMark) }
      : edit;
  const titles = wanted.map(({ title, outOf }) => `"${title}" (out of ${outOf})`).join(', ');
  return {
    columns,
    notes: [rule.tell(`${wanted.length === 1 ? 'the column' : 'the columns'} ${titles}`)],
    write: (edits) =>
      withCells(table, [...frame, ...edits.map(asImported)].map(inPlace), {
        rows,
        at,
        count: columns.length,
      }),
  };
}

import { expect } from 'vitest';
import { resultsOf } from '../../../src/grading/grade-download';
import { readGradebook } from '../../../src/grading/gradebook/gradebook';

const LESSON = { id: 'find-nemo', title: 'Find Nemo', task: { kind: 'program', lines: [] } };
const SOURCE = { entry: 'controller.ts', files: { 'controller.ts': '' } };

/** Makes submissions from one platform, each with the score that it is to be judged at. */
export const from =
  (platform) =>
  (student, id, score, more = {}) => ({
    ...{ platform, student, id, score, late: false, submittedAt: null, work: SOURCE, notes: [] },
    ...more,
  });

export const withStatus = (wanted) => (row) => row.status === wanted;
export const gradeColumns = (sheet) => readGradebook(sheet).columns.map(({ header }) => header);

/** All of grading but the runs. `choices.download` holds notes on the download as a whole. */
export function fill(text, submissions, choices = {}) {
  const judgements = submissions.map(({ score, work, failure = null }) =>
    work.status ? null : { passed: score === 100, score, failure, lines: [] },
  );
  const sources = submissions.map(() => null);
  const download = { submissions, notes: choices.download ?? [] };
  const { rows, notes, files } = resultsOf(
    { lesson: LESSON, judgements, sources, similarity: null, download, hasSecretSeed: true },
    { latePenalty: 0, sheet: text === null ? undefined : Buffer.from(text), ...choices },
  );
  return {
    rows,
    notes: notes.map((note) => note.text),
    actions: notes.filter((note) => note.needsAction).map((note) => note.text),
    sheet: Buffer.from(files.get('gradebook.csv') ?? ''),
  };
}

/** In the sheet, `{before>after}` marks a cell that must change. Nothing else may. */
export function expectFilled(sheet, submissions, choices, encode = Buffer.from) {
  const side = (which) => encode(sheet.replace(/\{(.*?)>(.*?)\}/g, which));
  const filled = fill(side('$1'), submissions, choices);
  expect(filled.sheet.toString('latin1')).toBe(side('$2').toString('latin1'));
  return filled;
}

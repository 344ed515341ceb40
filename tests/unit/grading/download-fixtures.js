import { strToU8, zipSync } from 'fflate';
import { readClassZip, readOneSubmission } from '../../../src/grading/download/read-class';

export const program = (mark = '') => `export default function controller(maze) {} // ${mark}`;
export const importing = (request) => `import { push } from '${request}';\n${program()}`;
export const helper = (mark = '') => `export function push() {} // ${mark}`;
const bytesOf = (data) => (typeof data === 'string' ? strToU8(data) : data);
export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, data]) => [path, bytesOf(data)])));
const entriesOf = (files) =>
  Object.entries(files).map(([path, data]) => ({
    path,
    size: bytesOf(data).length,
    modified: null,
    read: async () => bytesOf(data),
  }));
const STARTERS = new Map([
  ['typescript', { 'controller.ts': program('Your code') }],
  ['python', { 'controller.py': '# Your code\n' }],
]);
export const wanted = (answer = 'program', lessonId = 'dodge', starters = STARTERS) => ({
  answer,
  lessonId,
  courseId: 'c',
  title: 'Stone Mason',
  starters,
});
export const read = (files, ...what) => readClassZip(zipOf(files), wanted(...what));
export const workOf = async (files, ...what) =>
  (await readOneSubmission(entriesOf(files), wanted(...what))).work;
export const texts = ({ notes }) => notes.map(({ text }) => text);
export const entryText = ({ work }) => work.files[work.entry];
export const namesIn = ({ submissions }) => submissions.map(({ student }) => student);
export const directoryOf = (zip) => Buffer.from(zip).indexOf('PK\x01\x02');

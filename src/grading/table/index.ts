export { addDownload } from './add-download';
export { cellOf, gradedIn, historyOf, totalOf } from './cell';
export { emptyTable, lessonsNamed, withColumns } from './columns';
export * from './edits';
export { notesOf } from './notes';
export { overviewOf } from './overview';
export { lookAlikesIn, regrade } from './regrade';
export type * from './table';
export * from './table-file';

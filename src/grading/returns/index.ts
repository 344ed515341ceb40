export { feedbackFiles, feedbackFormOf, feedbackZip, type FeedbackForm } from './feedback-zip';
export { fillFromTable, type FilledFromTable } from './fill-from-table';
export { TOTAL, type Place, type Placement, type TableChoices } from './placements';
export { feedbackOf } from './student-feedback';
export { tableCsv } from './table-csv';

/** What a student's cell holds before it is filled. */
export function kindOfCell(text: string): 'blank' | 'awaiting' | 'excuse' | 'grade' {
  if (/^[-–—]?$/.test(text)) return 'blank';
  if (/^(needs (grading|marking)|in progress)$/i.test(text)) return 'awaiting';
  // Canvas writes N/A for a student who was not given the assignment.
  return /^(ex|exc|n\/a)$|^(excused|exempt)/i.test(text) ? 'excuse' : 'grade';
}

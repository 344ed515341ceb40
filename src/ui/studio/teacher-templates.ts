import type { TEACHER_FILES } from '../../course/teacher-code';

export type TeacherRole = keyof typeof TEACHER_FILES;

/** What each of a teacher's own files starts as. Each works as it stands. */
export const TEACHER_TEMPLATES: Record<TeacherRole, string> = {
  check: `// Return a message for the learner, or nothing if the run is right.
// Type "start.", "end." or "trace." to see what each holds.
export default function check({ start, end, trace }: CheckedRun) {
  if (trace.actions.length === 0) return 'Dory has not done anything yet.';

  // To ask that the pile where Dory starts is doubled:
  // const { row, column } = start.dory;
  // if (end.shellsAt[row][column] !== 2 * start.shellsAt[row][column])
  //   return 'The pile is not twice its size.';
}
`,
  generator: `// Return the text of a maze, as the Mazes tab shows it. Math.random() follows the seed.
export default function generate(seed: number): string {
  const water = '.'.repeat(1 + (seed % 7));
  const lines = [\`D\${water}N\`];

  // To put a pile of 1 to 5 shells at row 0, column 1:
  // lines.push(\`shells \${1 + Math.floor(Math.random() * 5)}: 0,1\`);
  return lines.join('\\n');
}
`,
};

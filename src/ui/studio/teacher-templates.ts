import type { LanguageId } from '../../course/lesson';
import type { TeacherRole } from '../../course/teacher-code';

type Templates = Record<TeacherRole | 'toDefeat', string>;

const typescript: Templates = {
  toDefeat: 'export default function controller(maze: Maze) {\n  while (maze.moveRight()) {}\n}\n',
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

const python: Templates = {
  toDefeat: 'while maze.move_right():\n    pass\n',
  check: `# Return a message for the learner, or nothing if the run is right.
def check(run):
    if not run["trace"]["actions"]:
        return "Dory has not done anything yet."

    # To ask that the pile where Dory starts is doubled:
    # start, end = run["start"], run["end"]
    # row, column = start["dory"]["row"], start["dory"]["column"]
    # if end["shellsAt"][row][column] != 2 * start["shellsAt"][row][column]:
    #     return "The pile is not twice its size."
    return None
`,
  generator: `# Return the text of a maze, as the Mazes tab shows it. The module random follows the seed.
def generate(seed):
    water = "." * (1 + seed % 7)
    lines = [f"D{water}N"]

    # To put a pile of 1 to 5 shells at row 0, column 1:
    # import random
    # lines.append(f"shells {random.randint(1, 5)}: 0,1")
    return "\\n".join(lines)
`,
};

/** What each of a teacher's own files starts as. Each works as it stands. */
export const TEACHER_TEMPLATES: Record<LanguageId, Templates> = { typescript, python };

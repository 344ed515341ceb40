import type { Square } from '../maze';
import type { Choices } from './generator-text';

function constant(comment: string, name: string, items: string[]): string {
  return `# ${comment}\n${name} = [\n${items.map((item) => `    ${item},\n`).join('')}]\n`;
}

const quoted = (text: string): string => `"${text}"`;
const pair = ({ row, column }: Square): string => `(${row}, ${column})`;

/** A generate.py for a teacher to read and change. */
export function pythonGeneratorText(choices: Choices): string {
  const { rows, fixed, starts, goals, facings, piles } = choices;
  const constants = [
    constant('The squares, without Dory and Nemo.', 'ROWS', rows.map(quoted)),
    constant('The lines below the rows that every maze has.', 'FIXED', fixed.map(quoted)),
    constant('Where Dory may start.', 'STARTS', starts.map(pair)),
  ];
  const body = [
    'squares = [list(row) for row in ROWS]',
    'row, column = random.choice(STARTS)',
    'squares[row][column] = "D"',
    'lines = ["".join(row) for row in squares] + FIXED',
  ];
  if (goals.length > 0) {
    constants.push(constant('Where Nemo may be.', 'GOALS', goals.map(pair)));
    body.push('row, column = random.choice(GOALS)', 'lines.append(f"nemo: {row},{column}")');
  }
  if (facings.length > 0) {
    constants.push(constant('The ways that Dory may face.', 'FACINGS', facings.map(quoted)));
    body.push('lines.append(f"facing: {random.choice(FACINGS)}")');
  }
  if (piles.length > 0) {
    const items = piles.map((it) => `(${it.row}, ${it.column}, ${it.fewest}, ${it.most})`);
    constants.push(constant('The piles of shells whose size varies.', 'PILES', items));
    body.push(
      'for row, column, fewest, most in PILES:',
      '    lines.append(f"shells {random.randint(fewest, most)}: {row},{column}")',
    );
  }
  body.push('return "\\n".join(lines)');
  return [
    '# Makes a maze for each seed, which decides what the module random gives.\n' +
      '# Rows and columns count from 0 at the top left.\nimport random\n',
    ...constants,
    `\ndef generate(seed):\n${body.map((line) => `    ${line}\n`).join('')}`,
  ].join('\n');
}

import type { SyntaxFault } from '../compile/parse';
import type { Problem } from '../problem';

export function explainSyntaxFault({ name, error }: SyntaxFault): Problem {
  const { line, column } = error.loc;
  const cause = error.message.replace(/\.? \(\d+:\d+\)$/, '');
  return { file: name, line, column: column + 1, message: `Syntax error: ${cause}.` };
}

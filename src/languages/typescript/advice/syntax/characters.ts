import { quote } from '../../../../program/problem';
import { fixBy, type Mistake, type Span } from '../mistake';
import type { Habit, Token } from './tokens';

const LOOKALIKES: Record<string, string> = {
  '–': '-',
  '—': '-',
  '−': '-',
  '‐': '-',
  '×': '*',
  '÷': '/',
  '≤': '<=',
  '≥': '>=',
  '≠': '!==',
  '⇒': '=>',
  '。': '.',
};

function straightened({ text }: Token): string {
  const inside = text.slice(1, -1);
  const mark = '‘’‚′´'.includes(text[0]!) ? "'" : '"';
  return text.length === 1 ? mark : `${mark}${inside}${mark}`;
}

function curlyQuotes(first: Token): Mistake {
  // Whatever curled these quotes curled the others too.
  const changes: [Span, string][] = [];
  for (let token = first; token.kind !== 'edge'; token = token.next) {
    if (token.kind === 'curly') changes.push([token, straightened(token)]);
  }
  return {
    at: first,
    message: `These are curly quotes, as a tablet or a slide makes them. Code needs straight quotes: ' or ".`,
    fix: fixBy('Use straight quotes', ...changes),
  };
}

const foreignCharacter: Habit = (token) => {
  if (token.kind === 'curly') return curlyQuotes(token);
  if (token.kind !== 'sign' || token.text <= '~') return null;
  if (/\p{Cf}/u.test(token.text)) {
    const message = 'There is an invisible character here, which came with pasted text. Delete it.';
    return { at: token, message, fix: fixBy('Delete the invisible character', [token, '']) };
  }
  const plain = LOOKALIKES[token.text] ?? token.text.normalize('NFKC');
  if (!/^[!-/:-~]+$/.test(plain)) {
    const message = `${quote(token.text)} cannot be used in code. Delete it, or put it inside quotes.`;
    return { at: token, message };
  }
  const message = `${quote(token.text)} is a symbol from a slide or a tablet. In code, type ${quote(plain)} instead.`;
  return { at: token, message, meant: plain };
};

export const CHARACTER_HABITS: Habit[] = [foreignCharacter];

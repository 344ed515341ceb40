import type { Node } from '@babel/types';
import { quote } from '../../../../program/problem';
import { isCall, walk } from '../../compile/syntax-tree';
import { after, fixBy } from '../mistake';
import { ELSE_WITH_CONDITION } from '../syntax/control';
import { canFinish } from './flow';
import type { LikelyMistake, Subject } from './rule';

/** A loop such as `while (maze.moveRight());` does its work in its first line, and needs no body. */
function worksInHeader(loop: Node, { kinds }: Subject): boolean {
  const counter = loop.type === 'ForStatement' && loop.init?.type === 'VariableDeclaration';
  let works = false;
  walk(loop, (node) => {
    works ||= isCall(node) && !kinds.asksMaze(node);
    works ||= !counter && /^(Update|Assignment)Expression$/.test(node.type);
  });
  return works;
}

/** `while (…);`, `for (…);` and `if (…);`. */
export function* emptyBodies(subject: Subject): Iterable<LikelyMistake> {
  const { code } = subject;
  for (const semicolon of code.all('EmptyStatement')) {
    const owner = code.parentOf(semicolon);
    const keyword = /^(If|While|For)/.exec(owner.type)?.[1]!.toLowerCase();
    if (!keyword) continue;
    const isElse = owner.type === 'IfStatement' && owner.alternate === semicolon;
    if (owner.type === 'IfStatement' && owner.alternate && !isElse) continue;
    const next = code.following(owner);
    const { line, column } = next?.loc!.start ?? { line: 0, column: 0 };
    const indented = line > semicolon.loc!.end.line && column > owner.loc!.start.column;
    const bodyFollows = next?.type === 'BlockStatement' || indented;
    if (!bodyFollows && keyword !== 'if' && worksInHeader(owner, subject)) continue;
    const effect = keyword === 'if' ? 'what follows always runs' : 'it repeats nothing';
    yield {
      at: semicolon,
      message: `This semicolon ends the ${quote(isElse ? 'else' : keyword)} at once, so ${effect}. Remove the semicolon.`,
      fix: next && fixBy('Remove the semicolon', [semicolon, '']),
    };
  }
}

/** `else (n > 3)` with its block on the next line, and two statements under a header with no braces. */
export function* misleadingBodies({ code }: Subject): Iterable<LikelyMistake> {
  for (const node of code.all('IfStatement', 'WhileStatement', 'ForStatement', 'ForOfStatement')) {
    const body = node.type === 'IfStatement' ? (node.alternate ?? node.consequent) : node.body;
    if (body.type !== 'ExpressionStatement') continue;
    let whole: Node = node;
    while (code.parentOf(whole).type === 'IfStatement') whole = code.parentOf(whole);
    const next = code.following(whole);
    if (!next) continue;
    const isElse = node.type === 'IfStatement' && node.alternate;
    const [{ line, column }, header] = [body.loc!.start, whole.loc!.start];
    if (isElse && body.expression.extra?.parenthesized && next.type === 'BlockStatement') {
      yield { at: body, message: ELSE_WITH_CONDITION };
    } else if (line > header.line && column > header.column && next.loc!.start.column === column) {
      const message = `This line is indented like line ${line}, but without braces only one statement belongs to the “if” or loop. Put “{ … }” around both.`;
      yield { at: next, message };
    }
  }
}

const ON_PURPOSE = /fall(s|ing)?[ -]?thr|no[ -]?break|on purpose|deliberate|intention/i;

/** A `case` that runs on into the next. */
export function* fallsThrough({ code }: Subject): Iterable<LikelyMistake> {
  const excuses = code.file.comments.filter(({ value }) => ON_PURPOSE.test(value));
  for (const { cases } of code.all('SwitchStatement')) {
    const lastWorking = cases.findLastIndex(
      ({ consequent: [first] }) => first && first.type !== 'BreakStatement',
    );
    for (const [index, node] of cases.slice(0, Math.max(0, lastWorking)).entries()) {
      const last = node.consequent.at(-1);
      const next = cases[index + 1]!;
      if (!last || !node.consequent.every(canFinish)) continue;
      if (excuses.some(({ start }) => start! > node.start! && start! < next.start!)) continue;
      const { line, column } = last.loc!.start;
      const gap =
        line > node.loc!.start.line
          ? `\n${code.file.text.slice(last.start! - column, last.start!).replace(/\S.*/, '')}`
          : ' ';
      const end = /[;}]$/.test(code.textOf(last)) ? '' : ';';
      yield {
        at: { start: node.start, end: node.test?.end ?? node.start! + 'default'.length },
        message: `This case has no “break”, so the program runs on into the next one, on line ${next.loc!.start.line}. Add “break;” at its end.`,
        fix: fixBy('Add “break;”', [after(last), `${end}${gap}break;`]),
      };
    }
  }
}

/** `function swim(); {`, which parses as a type and then a block. */
export function* cutOffFunctions({ code }: Subject): Iterable<LikelyMistake> {
  for (const node of code.all('TSDeclareFunction')) {
    const parent = code.parentOf(node);
    const next = code.following(parent.type.startsWith('Export') ? parent : node);
    if (next?.type !== 'BlockStatement' || !code.textOf(node).endsWith(';')) continue;
    const at = { start: node.end! - 1, end: node.end };
    const message = 'This semicolon cuts the function off from its body. Remove the semicolon.';
    yield { at, message, fix: fixBy('Remove the semicolon', [at, '']) };
  }
}

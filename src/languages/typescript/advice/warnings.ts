import type { Node } from '@babel/types';
import { parseFile, type ParsedFile } from '../compile/parse';
import { childrenOf, contains } from '../compile/syntax-tree';
import type { Forecast, Warning } from '../../../program/problem';
import { toProblem, type Fix } from './mistake';
import { refuseTypesInCalls } from './types-in-calls';
import { missingArguments } from './warnings/arguments';
import { cutOffFunctions, emptyBodies, fallsThrough, misleadingBodies } from './warnings/bodies';
import { wrongMembers } from './warnings/built-in-members';
import { missingBrackets, neverCalled, unusedAnswers } from './warnings/calls';
import type { Code } from './warnings/code';
import {
  arrowsAsTests,
  halfComparisons,
  idleComparisons,
  wrongAssignments,
} from './warnings/conditions';
import { changedConstants } from './warnings/constants';
import { lateFallbacks } from './warnings/fallbacks';
import { comparedByIdentity } from './warnings/identity';
import { keysAsItems } from './warnings/for-in';
import { wrongMazeNames } from './warnings/maze-names';
import { wrongAnswers, wrongArguments } from './warnings/maze-values';
import { plainQuotes } from './warnings/plain-quotes';
import { missingReturns, splitReturns } from './warnings/returns';
import type { LikelyMistake, Rule, Subject } from './warnings/rule';
import { undeclaredNames } from './warnings/undeclared';

const RULES: Rule[] = [
  undeclaredNames,
  wrongMazeNames,
  wrongArguments,
  wrongAnswers,
  wrongMembers,
  missingBrackets,
  missingArguments,
  neverCalled,
  unusedAnswers,
  wrongAssignments,
  arrowsAsTests,
  halfComparisons,
  idleComparisons,
  lateFallbacks,
  emptyBodies,
  misleadingBodies,
  cutOffFunctions,
  fallsThrough,
  missingReturns,
  splitReturns,
  comparedByIdentity,
  changedConstants,
  keysAsItems,
  plainQuotes,
];

/** In one file. More would not be read, and would slow down typing. */
const MAX_PER_RULE = 25;

function stretchOf(first: Node, last: Node): Forecast {
  const place = ({ line, column }: { line: number; column: number }): Forecast['from'] => ({
    line,
    column: column + 1,
  });
  return { from: place(first.loc!.start), to: place(last.loc!.end) };
}

/** A run knows only the statement or call that it last began, so this gives where that can be. */
function stretchAround(code: Code, node: Node): Forecast {
  const statement = code.above(node, ({ type }) => /(Statement|Declaration)$/.test(type));
  const header = childrenOf(statement).find((child) => contains(child, node));
  const owner = code.parentOf(statement);
  const startsLoop = owner.type.startsWith('For') && statement.type === 'VariableDeclaration';
  const last = statement.type === 'IfStatement' ? (header ?? statement) : statement;
  return stretchOf(startsLoop ? owner : statement, last);
}

/** A word that is right in one place, such as `else if` for `elif`, does not fit in every other. */
function parsesAfter({ edits }: Fix, { name, text }: ParsedFile): boolean {
  const mended = [...edits]
    .sort((a, b) => b.start - a.start)
    .reduce((now, edit) => now.slice(0, edit.start) + edit.text + now.slice(edit.end), text);
  return 'tree' in parseFile(name, mended);
}

function toWarning(code: Code, mistake: LikelyMistake): Warning {
  const { fix, ...problem } = toProblem(code.file, mistake);
  const warning: Warning = {
    ...problem,
    ...(fix && parsesAfter(fix, code.file) && { fix }),
    kind: 'warning',
  };
  const { at, cause, throws } = mistake;
  if (cause) warning.cause = { name: code.file.text.slice(at.start!, at.end!), ...cause };
  if (throws)
    warning.forecast =
      throws === true ? stretchAround(code, at as Node) : stretchOf(throws, throws);
  return warning;
}

function warningsFor(subject: Subject): Warning[] {
  const mistakes: LikelyMistake[] = [];
  for (const rule of RULES) {
    let count = 0;
    for (const mistake of rule(subject)) {
      mistakes.push(mistake);
      if (++count === MAX_PER_RULE) break;
    }
  }
  mistakes.sort((a, b) => a.at.start! - b.at.start!);
  return mistakes.map((mistake) => toWarning(subject.code, mistake));
}

/**
 * The likely mistakes in files that parse, in the order of the text. The entry file comes first.
 * Throws a ProblemError for code that parses but cannot be bundled.
 */
export function findWarnings(subjects: Subject[]): Warning[] {
  for (const { code } of subjects) refuseTypesInCalls(code);
  return subjects.flatMap(warningsFor);
}

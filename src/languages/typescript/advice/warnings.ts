import type { Node } from '@babel/types';
import type { AbilityName } from '../../../program/abilities';
import { parseFile, type ParsedFile } from '../compile/parse';
import { childrenOf } from '../compile/syntax-tree';
import type { Forecast, Warning } from '../../../program/problem';
import { toProblem, type Fix } from './finding';
import { refuseTypesInCalls } from './types-in-calls';
import { missingArguments } from './warnings/arguments';
import { cutOffFunctions, emptyBodies, fallsThrough, misleadingBodies } from './warnings/bodies';
import { wrongMembers } from './warnings/built-in-members';
import { missingBrackets, neverCalled, unusedAnswers } from './warnings/calls';
import { contains, type Code } from './warnings/code';
import {
  arrowsAsTests,
  halfComparisons,
  idleComparisons,
  wrongAssignments,
} from './warnings/conditions';
import { changedConstants } from './warnings/constants';
import { comparedByIdentity } from './warnings/identity';
import { keysAsItems } from './warnings/for-in';
import { wrongMazeNames } from './warnings/maze-names';
import { wrongArguments, wrongSights } from './warnings/maze-values';
import { plainQuotes } from './warnings/plain-quotes';
import { missingReturns, splitReturns } from './warnings/returns';
import type { Doubt, Rule, Subject } from './warnings/rule';
import { subjectsOf } from './warnings/subjects';
import { undeclaredNames } from './warnings/undeclared';

const RULES: Rule[] = [
  undeclaredNames,
  wrongMazeNames,
  wrongArguments,
  wrongSights,
  wrongMembers,
  missingBrackets,
  missingArguments,
  neverCalled,
  unusedAnswers,
  wrongAssignments,
  arrowsAsTests,
  halfComparisons,
  idleComparisons,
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

function stretchOf(first: Node, last: Node): Pick<Forecast, 'from' | 'to'> {
  const place = ({ line, column }: { line: number; column: number }): Forecast['from'] => ({
    line,
    column: column + 1,
  });
  return { from: place(first.loc!.start), to: place(last.loc!.end) };
}

/** A run knows only the statement or call that it last began, so this gives where that can be. */
function stretchAround(code: Code, node: Node): Pick<Forecast, 'from' | 'to'> {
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

function toWarning(code: Code, doubt: Doubt): Warning {
  const fix = doubt.fix && parsesAfter(doubt.fix, code.file) ? doubt.fix : undefined;
  const problem = toProblem(code.file, { ...doubt, fix });
  if (!doubt.raises) return problem;
  const { raises, raisesIn, at } = doubt;
  const stretch = raisesIn ? stretchOf(raisesIn, raisesIn) : stretchAround(code, at as Node);
  return { ...problem, forecast: { raises, ...stretch } };
}

function warningsFor(subject: Subject): Warning[] {
  const doubts: Doubt[] = [];
  for (const rule of RULES) {
    let count = 0;
    for (const doubt of rule(subject)) {
      doubts.push(doubt);
      if (++count === MAX_PER_RULE) break;
    }
  }
  doubts.sort((a, b) => a.at.start! - b.at.start!);
  return doubts.map((doubt) => toWarning(subject.code, doubt));
}

/**
 * The likely mistakes in files that parse, in the order of the text. The entry file comes first.
 * Throws a ProblemError for code that parses but cannot be bundled.
 */
export function findWarnings(files: ParsedFile[], offered: readonly AbilityName[]): Warning[] {
  const subjects = subjectsOf(files, offered);
  for (const { code } of subjects) refuseTypesInCalls(code);
  return subjects.flatMap(warningsFor);
}

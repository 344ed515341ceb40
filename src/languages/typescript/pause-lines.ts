import type { Node } from '@babel/types';
import { instrument } from './compile/instrument';
import { parseFile } from './compile/parse';
import { isFunction, walk } from './compile/syntax-tree';
import type { Site } from '../../program/program';

const HOLDS_STATEMENTS = ['Program', 'BlockStatement', 'SwitchStatement', 'ClassBody'];

/**
 * Where a breakpoint on each of these lines of a file belongs: on a line at which a run can pause,
 * or null if there is none. A text that does not parse cannot run, so its lines stay as they are.
 */
export function pauseLines(text: string, lines: number[]): (number | null)[] {
  const file = parseFile('', text);
  if ('error' in file) return lines;
  const sites: Site[] = [];
  instrument([file], { abilities: [], controller: null, sites, probes: [] });
  const steps = sites.filter(({ isStep }) => isStep).sort((a, b) => a.line - b.line);
  return lines.map((line) => pauseLine(file.tree, steps, line));
}

/** The start of the statement that the line is part of, or else the nearest in its function. */
function pauseLine(tree: Node, steps: Site[], line: number): number | null {
  if (steps.some((step) => step.line === line)) return line;
  let statement: Site | undefined;
  let inFunction = steps;
  walk(tree, (node) => {
    const { start, end } = node.loc!;
    if (line < start.line || line > end.line) return false;
    if (HOLDS_STATEMENTS.includes(node.type)) {
      if (line > start.line) statement = undefined;
    } else {
      statement =
        steps.find((step) => step.line === start.line && step.column === start.column + 1) ??
        statement;
    }
    if (isFunction(node)) {
      const own = steps.filter((step) => step.line >= start.line && step.line <= end.line);
      if (own.length > 0) inFunction = own;
    }
    return true;
  });
  const step = statement ?? inFunction.find((next) => next.line > line) ?? inFunction.at(-1);
  return step?.line ?? null;
}

import type { CompileOptions } from '../../../../program/program';
import { functionNames } from '../../compile/functions';
import type { ParsedFile } from '../../compile/parse';
import { isFunction, unwrap, type FunctionNode } from '../../compile/syntax-tree';
import { defaultExportOf } from '../entry';
import { Code } from './code';
import { importsIn } from './imports';
import { Kinds } from './kinds';
import { Members } from './members';
import type { Subject } from './rule';
import { Scopes } from './scopes';

/** The default export, unless that is there to be called with other arguments than the maze. */
function findController(
  code: Code,
  scopes: Scopes,
  calls?: readonly string[],
): FunctionNode | null {
  const exported = defaultExportOf(code.file);
  const node = exported && unwrap(exported);
  const found = node && (isFunction(node) ? node : scopes.functionOf(node));
  if (!found || !calls) return found;
  const isCalled = functionNames(found, code.parentOf(found)).some((name) => calls.includes(name));
  return isCalled || calls.length === 0 ? null : found;
}

/** Resolves the names of a whole program. The entry file comes first. */
export function subjectsOf(parsed: ParsedFile[], { abilities, calls }: CompileOptions): Subject[] {
  const codes = parsed.map((file) => new Code(file));
  const files = codes.map((code) => ({ code, scopes: new Scopes(code) }));
  const entry = files[0]!;
  for (const [exported, local] of importsIn(codes)) entry.scopes.link(exported, local);
  const members = new Members(codes);
  const controller = findController(entry.code, entry.scopes, calls);
  const kinds = new Kinds(entry.code, entry.scopes, members, controller);
  return files.map((file) => ({
    ...file,
    kinds,
    offered: abilities,
    called: (file === entry && calls) || [],
    members,
    controller: controller && file.code.holds(controller) ? controller : null,
  }));
}

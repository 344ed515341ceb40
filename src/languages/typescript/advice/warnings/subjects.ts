import type { AbilityName } from '../../../../program/abilities';
import type { ParsedFile } from '../../compile/parse';
import { isFunction, unwrap, type FunctionNode } from '../../compile/syntax-tree';
import { defaultExportOf } from '../entry';
import { Code } from './code';
import { importsIn } from './imports';
import { Kinds } from './kinds';
import { Members } from './members';
import type { Subject } from './rule';
import { Scopes } from './scopes';

function findController(code: Code, scopes: Scopes): FunctionNode | null {
  const exported = defaultExportOf(code.file);
  const node = exported && unwrap(exported);
  return node && (isFunction(node) ? node : scopes.functionOf(node));
}

/** Resolves the names of a whole program. The entry file comes first. */
export function subjectsOf(parsed: ParsedFile[], offered: readonly AbilityName[]): Subject[] {
  const codes = parsed.map((file) => new Code(file));
  const files = codes.map((code) => ({ code, scopes: new Scopes(code) }));
  const entry = files[0]!;
  for (const [exported, local] of importsIn(codes)) entry.scopes.link(exported, local);
  const members = new Members(codes);
  const controller = findController(entry.code, entry.scopes);
  const kinds = new Kinds(entry.code, entry.scopes, members, controller);
  return files.map((file) => ({
    ...file,
    kinds,
    offered,
    members,
    controller: controller && file.code.holds(controller) ? controller : null,
  }));
}

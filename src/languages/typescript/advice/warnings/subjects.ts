import type { AbilityName } from '../../../../program/abilities';
import type { ParsedFile } from '../../compile/parse';
import { isFunction, type FunctionNode } from '../../compile/syntax-tree';
import { defaultExportOf } from '../entry';
import { Code, unwrap } from './code';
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

/** A tree's names are resolved only once, however many checks ask for them. */
const RESOLVED = new WeakMap<ParsedFile[], Omit<Subject, 'offered'>[]>();

/** Resolves the names of a whole program. The entry file comes first. */
export function subjectsOf(parsed: ParsedFile[], offered: readonly AbilityName[]): Subject[] {
  if (!RESOLVED.has(parsed)) RESOLVED.set(parsed, resolve(parsed));
  return RESOLVED.get(parsed)!.map((file) => ({ ...file, offered }));
}

function resolve(parsed: ParsedFile[]): Omit<Subject, 'offered'>[] {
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
    members,
    controller: controller && file.code.holds(controller) ? controller : null,
  }));
}

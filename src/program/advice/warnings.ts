import { ABILITY_NAMES, notOffered, type AbilityName } from '../abilities';
import { placeOf, type ParsedFile } from '../compile/parse';
import { lastName, walk } from '../compile/syntax-tree';
import type { Warning } from '../problem';

export function findWarnings(files: ParsedFile[], offered: readonly AbilityName[]): Warning[] {
  const warnings: Warning[] = [];
  for (const file of files) {
    walk(file.tree, (node) => {
      if (node.type !== 'MemberExpression' || lastName(node.object) !== 'maze') return;
      const name = lastName(node) as AbilityName;
      if (!ABILITY_NAMES.includes(name) || offered.includes(name)) return;
      warnings.push({ ...placeOf(file, node.property), message: notOffered(name), throws: true });
    });
  }
  return warnings;
}

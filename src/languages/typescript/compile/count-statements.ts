// Counts statements by the rule in docs/limits.md, which a teacher can follow by eye.
import type { Node } from '@babel/types';
import { ABILITIES } from '../../../program/abilities';
import type { Ability } from '../../../program/ability';
import { GLOBALS } from '../globals';
import { declaredNames } from './names';
import type { ParsedFile } from './parse';
import { childrenOf, isCall, isFunction, isMember, lastName, unwrap, walk } from './syntax-tree';
import type { FunctionNode } from './syntax-tree';

const ACTIONS = Object.entries<Ability>(ABILITIES).flatMap(([name, { sensor }]) =>
  sensor ? [] : name,
);

/** These count as one, whatever else they hold. */
const COUNTED =
  /^(Expression|If|Switch|For|ForIn|ForOf|While|DoWhile|Return|Break|Continue|Throw|Try)Statement$|^(ClassDeclaration|VariableDeclarator|Class(Private)?Property)$/;
const DECLARED_FUNCTION = /^(FunctionDeclaration|(Object|Class|ClassPrivate)Method)$/;

/** Makes the test for a call that may make Dory act, or may run the learner's own code. */
function actionTest(files: ParsedFile[]): (callee: Node) => boolean {
  const declared = declaredNames(files);
  const members = new Set<string | null>([null, 'call', 'apply', ...ACTIONS]);
  const modules = new Set<string | null>();
  for (const { tree } of files) {
    walk(tree, (node) => {
      if ('key' in node)
        members.add(node.key.type === 'StringLiteral' ? node.key.value : lastName(node.key));
      if (node.type === 'AssignmentExpression' && isMember(node.left))
        members.add(lastName(node.left));
      if (node.type === 'ImportNamespaceSpecifier') modules.add(node.local.name);
    });
  }
  return (callee) => {
    if (isMember(callee))
      return members.has(lastName(callee)) || modules.has(lastName(callee.object));
    return callee.type !== 'Identifier' || !GLOBALS.has(callee.name) || declared.has(callee.name);
  };
}

function calleeOf(node: Node): Node | null {
  if (node.type === 'TaggedTemplateExpression') return unwrap(node.tag);
  return isCall(node) || node.type === 'NewExpression' ? unwrap(node.callee) : null;
}

/** By file. The controller's own first line is not counted, since every program has it. */
export function countStatements(
  files: ParsedFile[],
  controller: FunctionNode | null,
): Record<string, number> {
  const isAction = actionTest(files);
  let total = 0;

  /** Adds the statements in a node to the total, and gives the actions that are in none of them. */
  function looseActions(node: Node, inHeader: boolean): number {
    if ('declare' in node && node.declare) return 0;
    const isFor = node.type.startsWith('For');
    const parts = childrenOf(node).map((child) => {
      const isBody = 'body' in node && child === node.body;
      const actions = looseActions(child, !isBody && (isFor || inHeader));
      const isReturned = isBody && isFunction(node) && child.type !== 'BlockStatement';
      const isListed = node.type === 'SequenceExpression' && !inHeader;
      return isReturned || isListed ? Math.max(1, actions) : actions;
    });
    const inside = parts.reduce((sum, part) => sum + part, 0);
    if (isFunction(node)) {
      total += inside + (DECLARED_FUNCTION.test(node.type) && node !== controller ? 1 : 0);
      return 0;
    }
    if (COUNTED.test(node.type) && !inHeader) {
      const holdsController = 'init' in node && !!controller && node.init === controller;
      total += Math.max(holdsController ? 0 : 1, inside);
      return 0;
    }
    const callee = calleeOf(node);
    if (callee && isAction(callee)) return inside + 1;
    const prints = !!callee && isMember(callee) && lastName(callee.object) === 'console';
    const assigns = node.type === 'AssignmentExpression' && !inHeader;
    return prints || assigns ? Math.max(1, inside) : inside;
  }

  return Object.fromEntries(
    files.map(({ name, tree }) => {
      total = 0;
      const loose = looseActions(tree, false);
      return [name, total + loose];
    }),
  );
}

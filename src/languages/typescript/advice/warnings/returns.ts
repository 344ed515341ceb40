import type { Node } from '@babel/types';
import { quote } from '../../../../program/problem';
import { functionNames } from '../../compile/functions';
import {
  FUNCTIONS,
  isCall,
  isMember,
  lastName,
  type FunctionNode,
} from '../../compile/syntax-tree';
import { before, fixBy } from '../mistake';
import { canFinish, returnsOf } from './flow';
import type { LikelyMistake, Subject } from './rule';
import { callOf, isDiscarded, needsPlainValue, userOf } from './usage';

const NEEDS_ANSWER = /^(filter|find|findIndex|some|every|sort|reduce)$/;
const IS_SOMETHING =
  /^TS((String|Number|Boolean|Object|Null|BigInt)Keyword|(Array|Tuple|Literal|Function)Type|TypeLiteral|TypeOperator)$/;
/** Types may stand for each other in a circle. */
const MAX_ALIASES = 3;

/** Whether the type, written at `place`, is sure to rule out `undefined`. */
function promisesAnswer(type: Node, place: Node, subject: Subject, aliases = 0): boolean {
  const promises = (inner: Node): boolean => promisesAnswer(inner, place, subject, aliases);
  if (type.type === 'TSTypeAnnotation') return promises(type.typeAnnotation);
  if (type.type === 'TSUnionType') return type.types.every(promises);
  if (type.type === 'TSTypePredicate') return !type.asserts;
  if (type.type !== 'TSTypeReference') return IS_SOMETHING.test(type.type);
  const own = subject.scopes.typeNamed(type.typeName, place)?.declaration;
  if (!own) {
    return (
      type.typeName.type === 'Identifier' && (type.typeParameters?.params ?? []).every(promises)
    );
  }
  if (own.type !== 'TSTypeAliasDeclaration') return /^(Class|TSInterface|TSEnum)/.test(own.type);
  const isPlain = !own.typeParameters && aliases < MAX_ALIASES;
  return isPlain && promisesAnswer(own.typeAnnotation, own, subject, aliases + 1);
}

function callsOf(node: FunctionNode, { code, scopes }: Subject): Node[] {
  return (scopes.nameOf(node)?.uses ?? []).flatMap((use) => callOf(code, use) ?? []);
}

function isAnswerUsed(call: Node, { code, scopes }: Subject): boolean {
  const [user] = userOf(code, call);
  if (user.type === 'VariableDeclarator') return scopes.bindingOf(user.id)?.uses.length !== 0;
  return (
    needsPlainValue(code, call) || isCall(user) || /^(Member|Assignment)Expression$/.test(user.type)
  );
}

/** The statements after which a block just ends. */
function endings(statement: Node | null | undefined): Node[] {
  if (statement?.type === 'BlockStatement') return endings(statement.body.at(-1));
  if (statement?.type !== 'IfStatement') return statement ? [statement] : [];
  return [...endings(statement.consequent), ...endings(statement.alternate)];
}

/** Why this function's caller is left without an answer, or null if nobody wants one. */
function whyNeeded(node: FunctionNode, answers: boolean, subject: Subject): string | null {
  const { code, kinds } = subject;
  const type = node.returnType;
  if (type && promisesAnswer(type, type, subject)) return 'its type says that it gives one';
  if (type || node.async) return null;
  const parent = code.parentOf(node);
  const taker = isCall(parent) && parent.arguments[0] === node ? parent.callee : null;
  const onArray = taker && isMember(taker) && kinds.of(taker.object) === 'array';
  const method = (onArray && lastName(taker)) || '';
  if (!answers && NEEDS_ANSWER.test(method)) return `${quote(method)} needs one`;

  const calls = callsOf(node, subject);
  // A search may well answer on some paths only, and leave `undefined` to mean “not found”.
  const dropsOwnAnswer = endings(node.body).some((last) =>
    calls.some((call) => code.parentOf(call) === last && isDiscarded(code, call)),
  );
  const inSum = (call: Node): boolean => {
    const [user] = userOf(code, call);
    return user.type === 'BinaryExpression' && /^[-+*/%]$/.test(user.operator);
  };
  // With several returns, their conditions may cover every case between them.
  const used =
    !answers || dropsOwnAnswer
      ? calls.find((call) => isAnswerUsed(call, subject))
      : returnsOf(node).length === 1 && calls.find(inSum);
  return used ? `line ${used.loc!.start.line} uses its answer` : null;
}

export function* missingReturns(subject: Subject): Iterable<LikelyMistake> {
  const { code, controller } = subject;
  for (const node of code.all(...FUNCTIONS)) {
    const { body } = node;
    // An empty body is work not yet begun, as in a lesson's starter.
    if (body.type !== 'BlockStatement' || body.body.length === 0) continue;
    if (node.generator || node === controller || !canFinish(body)) continue;
    const answers = returnsOf(node).some(({ argument }) => argument);
    const reason = whyNeeded(node, answers, subject);
    if (!reason) continue;

    const [name] = functionNames(node, code.parentOf(node));
    const who = name ? quote(name) : 'This function';
    const [only, more] = body.body;
    const isValue = only?.type === 'ExpressionStatement' && /^Binary/.test(only.expression.type);
    yield {
      at: { start: node.start, end: body.start! + 1 },
      message: answers
        ? `${who} can reach its end without returning an answer, but ${reason}. Add a “return” for the remaining case.`
        : `${who} never returns an answer, but ${reason}. Add “return” and the value to return.`,
      fix: isValue && !more ? fixBy('Add “return”', [before(only), 'return ']) : undefined,
    };
  }
}

/** A `return` whose value is on the next line, where TypeScript does not look for it. */
export function* splitReturns({ code }: Subject): Iterable<LikelyMistake> {
  for (const node of code.all('ReturnStatement')) {
    if (code.textOf(node) !== 'return' || code.following(node)?.type !== 'ExpressionStatement')
      continue;
    const message =
      'This “return” returns nothing, and the next line never runs. Start the value on the same line as “return”.';
    yield { at: node, message };
  }
}

import type { Identifier } from '@babel/types';
import { readColor } from '../../../../maze/colors';
import { DIRECTIONS } from '../../../../maze/maze';
import { SIGHTS } from '../../../../engine/world';
import { ABILITY_NAMES, notOffered, type AbilityName } from '../../../../program/abilities';
import { quote } from '../../../../program/problem';
import { isFunction, isMember } from '../../compile/syntax-tree';
import { EVERYDAY_GLOBALS, GLOBALS, MISSING_GLOBALS } from '../../globals';
import type { Mistake } from '../mistake';
import { nearestNames } from '../spelling';
import { translate } from './foreign-names';
import { abilityMeant, adviceOnTest } from './maze-names';
import { ownerOfThis } from './members';
import type { LikelyMistake, Subject } from './rule';
import { callOf, isAssigned, isDiscarded } from './usage';

const KEYWORDS = 'true false null this break continue return if else while'.split(' ');

type Explanation = (node: Identifier, subject: Subject) => Mistake | null;

function mazeNameAt(node: Identifier, { scopes, kinds }: Subject): string | undefined {
  return scopes.visibleFrom(node).find(({ id }) => kinds.of(id) === 'maze')?.id.name;
}

const javaPrint: Explanation = (node, { code }) => {
  const at = code.parentOf(code.parentOf(node));
  if (!isMember(at) || !/^system\.(out|err)\.print(ln|f)?$/i.test(code.textOf(at))) return null;
  const message = `${quote(code.textOf(at))} is Java. In TypeScript, write “console.log”.`;
  return { at, message, meant: !code.textOf(at).endsWith('f') && 'console.log' };
};

const foreign: Explanation = (node, { code }) => {
  const [message, meant] = translate(node.name, callOf(code, node) !== null) ?? [];
  return message ? { at: node, message, meant } : null;
};

const missingHere: Explanation = (node, { code }) => {
  const message = MISSING_GLOBALS.get(node.name);
  // One that is given a value is a variable that lacks its `let`.
  return message && !isAssigned(code, node) ? { at: node, message } : null;
};

const afterController: Explanation = (node, { code, scopes, controller }) => {
  if (!controller || node.start! < controller.end! || controller.body.type !== 'BlockStatement')
    return null;
  const last = controller.body.body.at(-1) ?? controller.body;
  const knownInside = scopes.visibleFrom(last).some(({ id }) => id.name === node.name);
  const owner = code.above(node, (one) => isFunction(one) || one.type === 'ClassBody');
  if (!knownInside || owner.type !== 'Program') return null;
  const message =
    `${quote(node.name)} is not known here, because the controller ends at the “}” on line ${controller.loc!.end.line}. ` +
    "Move this line above the controller's last “}”.";
  return { at: node, message };
};

const outOfSight: Explanation = (node, subject) => {
  const { name } = node;
  const { code, scopes, kinds } = subject;
  const owner = ownerOfThis(code, node);
  if (owner?.type.startsWith('Class') && kinds.definitionsIn(owner, name).length > 0) {
    const message = `Inside a class, its own fields and methods need “this.” in front. Write ${quote(`this.${name}`)}.`;
    return { at: node, message, meant: `this.${name}` };
  }
  if (name === 'maze' && !mazeNameAt(node, subject)) {
    const message =
      '“maze” is not known here. Put this code in a function that has the parameter “maze: Maze”, and pass the maze to it.';
    return { at: node, message };
  }
  const elsewhere = name !== 'maze' && scopes.bindings.find(({ id }) => id.name === name);
  if (!elsewhere) return null;
  const message =
    `${quote(name)} is made on line ${elsewhere.id.loc!.start.line}, and exists only inside that block or function. ` +
    'Make it further out, or pass it as a parameter.';
  return { at: node, message };
};

function bareAbility(
  node: Identifier,
  subject: Subject,
  meant: AbilityName | null,
): Mistake | null {
  if (!meant) return null;
  if (!subject.offered.includes(meant)) return { at: node, message: notOffered(meant) };
  const maze = mazeNameAt(node, subject);
  const member = `${maze ?? 'maze'}.${meant}`;
  const message = `${quote(node.name)} is not known on its own. Dory's abilities belong to the maze: write ${quote(`${member}()`)}.`;
  const mended = callOf(subject.code, node) ? member : `${member}()`;
  return { at: node, message, meant: maze && mended };
}

const exactAbility: Explanation = (node, subject) => {
  const { code, offered } = subject;
  const call = callOf(code, node);
  const isKarels = node.name === 'move' && call?.arguments.length === 0;
  if (isKarels && offered.includes('forward')) return bareAbility(node, subject, 'forward');
  // Unless it is called or on offer, a word such as `paint` is more likely a variable.
  const names = call ? ABILITY_NAMES : offered;
  return bareAbility(node, subject, names.find((name) => name === node.name) ?? null);
};

const robotTest: Explanation = (node, { code, offered }) => {
  const advice = callOf(code, node) && adviceOnTest(node.name, offered);
  return advice
    ? { at: node, message: `There is nothing called ${quote(node.name)}. ${advice}` }
    : null;
};

const guessedAbility: Explanation = (node, subject) =>
  bareAbility(
    node,
    subject,
    callOf(subject.code, node) && abilityMeant(node.name, subject.offered),
  );

const misspelt: Explanation = (node, { scopes }) => {
  const visible = scopes.visibleFrom(node).map(({ id }) => id.name);
  const known = [...visible, ...EVERYDAY_GLOBALS, ...KEYWORDS];
  const nearest = nearestNames(node.name, known).slice(0, 3);
  if (nearest.length === 0) return null;
  const message = `There is nothing called ${quote(node.name)}. Did you mean ${nearest.map(quote).join(' or ')}?`;
  return { at: node, message, meant: nearest.length === 1 && nearest[0] };
};

const otherNameForMaze: Explanation = (node, subject) => {
  const parent = subject.code.parentOf(node);
  const ability = isMember(parent) && subject.code.textOf(parent.property);
  const meansMaze = node.name === 'maze' || ABILITY_NAMES.includes(ability as AbilityName);
  const maze = meansMaze && mazeNameAt(node, subject);
  if (!maze) return null;
  const message = `There is nothing called ${quote(node.name)}. Here the maze is called ${quote(maze)}.`;
  return { at: node, message, meant: maze };
};

const unquoted: Explanation = (node, { code }) => {
  const isWord =
    ([...DIRECTIONS, ...SIGHTS] as string[]).includes(node.name) ||
    readColor(node.name) === node.name;
  const parent = code.parentOf(node);
  const asValue = /^(CallExpression|BinaryExpression|SwitchCase|ArrayExpression)$/.test(
    parent.type,
  );
  if (!isWord || !asValue || callOf(code, node)) return null;
  const text = `'${node.name}'`;
  const message = `There is no variable called ${quote(node.name)}. If you mean the word itself, put it in quotes: ${text}.`;
  return { at: node, message, meant: text };
};

function neverMade(node: Identifier, { code }: Subject): Mistake {
  const { name } = node;
  const cause = `There is nothing called ${quote(name)}.`;
  let advice = `Make it first with ${quote(`let ${name} = …`)}, or put it in quotes if it is text.`;
  if (isAssigned(code, node))
    advice = `The first time that you give it a value, write ${quote(`let ${name} = …`)}.`;
  else if (callOf(code, node) || isDiscarded(code, node) || /^[A-Z]/.test(name)) {
    advice = 'Check the spelling, and that you have written or imported it.';
  }
  return { at: node, message: `${cause} ${advice}` };
}

const EXPLANATIONS = [
  javaPrint,
  afterController,
  outOfSight,
  exactAbility,
  missingHere,
  foreign,
  otherNameForMaze,
  unquoted,
  misspelt,
  robotTest,
  guessedAbility,
];

function explain(node: Identifier, subject: Subject): Mistake {
  for (const explanation of EXPLANATIONS) {
    const mistake = explanation(node, subject);
    if (mistake) return mistake;
  }
  return neverMade(node, subject);
}

/** Names that nothing declares: slips, guesses, and words of other languages. */
export function* undeclaredNames(subject: Subject): Iterable<LikelyMistake> {
  const { code, scopes } = subject;
  for (const node of scopes.undeclared) {
    const parent = code.parentOf(node);
    const harmless =
      parent.type === 'ExportSpecifier' ||
      (parent.type === 'UnaryExpression' && parent.operator === 'typeof');
    // `this: Queue` among the parameters is a type, not a variable.
    if (harmless || GLOBALS.has(node.name) || /^(this|arguments)$/.test(node.name)) continue;
    yield {
      ...explain(node, subject),
      cause: { kind: 'unknown-name', name: node.name, isAssigned: isAssigned(code, node) },
      throws: true,
    };
  }
}

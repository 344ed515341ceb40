import { ABILITY_NAMES } from '../../../program/abilities';

const wordsOf = (list: string): Set<string> => new Set(list.split(/\s+/));

/** These can be added or left out with little or no change to what a program does. */
const UNSPOKEN = wordsOf('; , { } ( ) ` ${ # export public private protected readonly async await');

const SAME_AS = new Map([
  ['const', 'let'],
  ['var', 'let'],
  ['==', '==='],
  ['!=', '!=='],
]);

const FIXED_NAMES = wordsOf(`
  break case catch class continue default do else extends false finally for function if in
  instanceof let new null of return super switch this throw true try typeof undefined while yield
  Array console Infinity JSON Map Math Number Object prompt Set String`);

/** Written out, since asking the engine would give one list in a browser and another in Node. */
const FIXED_MEMBERS = new Set([
  ...ABILITY_NAMES,
  ...wordsOf(`
    abs add at charAt concat delete entries every fill filter find floor forEach get has includes
    indexOf join keys length log map max min pop push random reduce repeat reverse set shift slice
    some sort splice split startsWith substring toLowerCase toUpperCase trim unshift values`),
]);

/** What is left of a token when all that a copier can freely change is gone. Null if nothing is. */
export function symbolFor(kind: string, text: string, afterDot: boolean): string | null {
  if (/^(string|curly|template|regexp?)$/.test(kind)) return '<text>';
  if (/^(num|number|bigint)$/.test(kind)) return text;
  const isWord = kind === 'name' || kind === 'word';
  if (isWord && afterDot) return FIXED_MEMBERS.has(text) ? text : '<name>';
  if (UNSPOKEN.has(text)) return null;
  const usual = SAME_AS.get(text) ?? text;
  return !isWord || FIXED_NAMES.has(usual) ? usual : '<name>';
}

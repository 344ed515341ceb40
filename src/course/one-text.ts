// A lesson has one text for all of its languages, in which what differs is marked.
import type { Language } from '../languages/language';
import { InputError } from '../maze/input-error';
import { ABILITY_NAMES } from '../program/abilities';
import { languageOfFence } from './examples';
import type { LanguageId } from './lesson';
import type { Settings } from './settings';

const MARKS: Record<string, LanguageId> = { ts: 'typescript', py: 'python' };

const PIECE = new RegExp(
  [
    /^[ \t]*(?<fence>`{3,}|~{3,})[ \t]*(?<info>\w*)[^`\n]*\n[^]*?^[ \t]*\k<fence>[`~]*(?=[ \t]*(?:$|\]\]))/,
    /(?<![`\\])(?<span>`+)(?!`)(?:[^\n]|\n(?!\n))+?(?<!`)\k<span>(?!`)/,
    /\[\[(?<opens>ts|py):(?<space>\s*)/,
    /(?<closes>(?<!\s)\s*\]\](?!\]))/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

/** Stands where something was left out, until the space around it is closed up. */
const GAP = '\uFDD0';
const AROUND_GAPS = new RegExp(`(?<!\\s)(\\s*)${GAP}(?:\\s*${GAP})*(\\s*)`, 'g');

export interface Reading {
  language: Language;
  /** Of the learner's functions, which are spelt for the language as abilities are. */
  names: string[];
  /** A lesson that has only TypeScript may well show some Python, to compare the two. */
  showsEveryFence?: boolean;
}

/** Of the space before and after a gap, the wider stays. */
function closeGaps(text: string): string {
  const breaks = (space: string): number => space.split('\n').length;
  return text.replace(AROUND_GAPS, (all, before: string, after: string, at: number) => {
    const next = text[at + all.length];
    if (at === 0 || next === undefined) return '';
    if (breaks(before) > breaks(after)) return before;
    return after || (/[.,;:!?)]/.test(next) ? '' : before);
  });
}

/** The space after a mark's colon is part of the mark, unless it parts two sentences or is doubled. */
function needsSpace(before: string, space: string, next: string): boolean {
  const last = before.replaceAll(GAP, '').slice(-1);
  if (!last.trim() || !space) return false;
  // In `maze.[[ts: go]]`, the dot ends no sentence.
  return space.startsWith('  ') || /^(\.[\p{Lu}`*]|[!?:;,][\p{L}`*])/u.test(last + next);
}

function respell(code: string, { language, names }: Reading): string {
  const spelt = new Set<string>([...ABILITY_NAMES, ...names]);
  return code.replace(/[\p{L}\w$]+/gu, (word) => (spelt.has(word) ? language.spell(word) : word));
}

/** Throws InputError. */
export function textIn(text: string, reading: Reading): string {
  const { language, showsEveryFence } = reading;
  let shown = '';
  let from = 0;
  let open: { mark: string; at: number; before: string } | null = null;
  for (const { 0: piece, index, groups } of text.matchAll(PIECE)) {
    const { fence, info = '', span, opens, space = '' } = groups!;
    shown += text.slice(from, index);
    from = index + piece.length;
    if (fence) {
      const only = languageOfFence(info.toLowerCase());
      shown += !only || only.id === language.id || showsEveryFence ? piece : GAP;
    } else if (span) {
      shown += respell(piece, reading);
    } else if (opens) {
      if (open) break;
      open = { mark: opens, at: index, before: shown };
      if (needsSpace(shown, space, text.slice(from, from + 1))) shown += ' ';
    } else if (open) {
      if (MARKS[open.mark] !== language.id) shown = open.before + GAP;
      open = null;
    } else {
      shown += piece;
    }
  }
  if (!open) return closeGaps(shown + text.slice(from));
  const start = text.slice(open.at, open.at + 40).replace(/\s+/g, ' ');
  throw new InputError(`"${start}…" is not closed. End it with ]], before the next mark or hint.`);
}

/** A hint that is all for another language is left out. */
export function hintsIn(hints: string[], reading: Reading): string[] {
  return hints.map((hint) => textIn(hint, reading)).filter((own, at) => own || !hints[at]);
}

/** With each setting that a learner reads in their language. */
export function settingsIn(settings: Settings, reading: Reading): Settings {
  const own = (text: string): string => textIn(text, reading);
  const ownCode = (text: string): string => respell(own(text), reading);
  const { title, summary, rubric, walkthrough } = settings;
  const steps = walkthrough?.steps.map((step) => ({
    ...step,
    say: own(step.say),
    ...(step.ask && { ask: own(step.ask) }),
    ...(step.choices && { choices: step.choices.map(own) }),
    ...(step.answer && { answer: own(step.answer) }),
    ...(step.at && { at: ownCode(step.at) }),
  }));
  const plan = walkthrough?.plan && { plan: ownCode(walkthrough.plan) };
  return {
    ...settings,
    title: own(title),
    summary: own(summary),
    ...(rubric && { rubric: rubric.map((line) => ({ ...line, name: own(line.name) })) }),
    ...(steps && { walkthrough: { ...walkthrough!, steps, ...plan } }),
  };
}

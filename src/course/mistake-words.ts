import { describeCatch } from '../engine/news';
import { languageOf } from '../languages';
import { describeSquare } from '../maze/maze';
import { readMaze } from '../maze/maze-text';
import { tryReading } from '../maze/try-reading';
import { ideaWords } from '../program/ideas';
import { spellControls } from '../program/plain-text';
import { plural } from '../program/problem';
import type { BlameNote, ProgramLine } from './blame';
import { describeLastChange, describeMismatch, describeResult } from './goal-words';
import { languageWithId } from './lesson-languages';
import { shortened, type AnswerMistake, type Printed, type WrongOutput } from './mistake';
import type { Failure, Replay } from './verdict';

const MAX_TRIES_NAMED = 4;

export const quote = (text: string): string => `"${spellControls(shortened(text))}"`;
const quoteLine = (text: string): string => (text ? quote(text) : 'an empty line');
const listOf = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
const sentences = (...all: unknown[]): string => all.filter(Boolean).join(' ');

function spotTheDifference(got: string, wanted: string): string {
  const squeezed = (text: string): string => text.replace(/\s/g, '');
  if (squeezed(got) === squeezed(wanted)) return ' Only the spaces differ.';
  return got.toLowerCase() === wanted.toLowerCase() ? ' Look at the capital letters.' : '';
}

function describeOutput({ got, wanted, isSkipped }: WrongOutput): string {
  const line = ({ text }: Printed): string => quoteLine(text);
  if (wanted?.isFound) return `Dory should have found Nemo by this point.`;
  if (!got || (got.isPrompt && !wanted?.isPrompt)) {
    return `The program should have printed ${line(wanted!)}, but it did not.`;
  }
  if (got.isFound && wanted && !wanted.isPrompt) {
    return `The program should have printed ${line(wanted)} before ${line(got)} appeared.`;
  }
  if (isSkipped) return `The program should have printed ${line(wanted!)} before ${line(got)}.`;
  if (!wanted || (wanted.isPrompt && !got.isPrompt)) {
    return `The program printed ${line(got)}, but it should print nothing more here.`;
  }
  const hint = spotTheDifference(got.text, wanted.text);
  return got.isPrompt
    ? `The prompt was ${quote(got.text)}, but it should be ${quote(wanted.text)}.${hint}`
    : `The program printed ${line(got)}, but it should have printed ${line(wanted)}.${hint}`;
}

function describeMistake(it: AnswerMistake, call = 'The function'): string {
  switch (it.kind) {
    case 'does-not-compile':
      return `Line ${it.problem.line} of ${it.problem.file}: ${it.problem.message}`;
    case 'crash':
    case 'limit':
      return it.problem.message;
    case 'endless-push':
      return `${it.problem.message} From ${describeSquare(it.from)} she should have gone ${it.wanted}.`;
    case 'header':
      return sentences(
        `The comment at the top of the file must give your ${listOf(it.missing)}.`,
        it.example &&
          `Give each a line with its label, as in "${it.example.lineComment} ${it.example.field}: 1 May".`,
      );
    case 'wrong-move':
      return `Dory went ${it.went} from ${describeSquare(it.from)}, but she should have gone ${it.wanted}.`;
    case 'extra-move':
      return `Dory went ${it.went} from ${describeSquare(it.from)}, but she should have stayed there${it.onNemo ? ', on Nemo' : ''}.`;
    case 'bump':
      return `Dory tried to go ${it.bump.tried} from ${describeSquare(it.bump.from)}, bumped into the ${it.bump.sight} and got no further. Next she should have gone ${it.wanted}.`;
    case 'no-move':
    case 'stopped-early':
    case 'one-short':
      return it.made === 0
        ? `Dory did not move from ${describeSquare(it.at)}. She should have gone ${it.wanted}.`
        : `Dory stopped at ${describeSquare(it.at)}, ${plural(it.missing, 'move')} short. Next she should have gone ${it.wanted}.`;
    case 'missing-output':
    case 'extra-output':
    case 'wrong-prompt':
      return sentences(
        describeOutput(it),
        ...it.alike.map((text) => `${quote(text)} would be right too.`),
      );
    case 'did-not-ask':
      return 'The program ended, but it should have asked for a line.';
    case 'did-not-end':
      return 'The program asked for a line, but it should have ended.';
    case 'no-nemo': {
      if (it.isGame) return `Dory stopped at ${describeSquare(it.at)}, and she had not found Nemo.`;
      const { at, asks, bump } = it;
      const dory = at ? `with Dory at ${describeSquare(at)}` : 'before Dory had moved';
      return sentences(
        `The program ${asks ? 'stopped to ask for a line' : 'ended'} ${dory}, and she had not found Nemo.`,
        bump &&
          `On the way, the ${bump.sight} blocked her move ${bump.tried} from ${describeSquare(bump.from)}.`,
      );
    }
    case 'too-many-moves':
      return `Dory made ${plural(it.made, 'move')}, but ${it.isShortest ? `the shortest way takes ${it.most}` : `at most ${it.most} are allowed here`}.`;
    case 'too-many-looks':
      return `The program inspected ${plural(it.looks, 'square')}, but at most ${it.most} are allowed here.`;
    case 'wrong-world':
      return describeMismatch(it.first);
    case 'wrong-result':
      return describeResult(it, call);
    case 'check-fails':
      return spellControls(it.message.replace(/\s+/g, ' ').trim());
    case 'idea-not-used': {
      const { noun, counts } = ideaWords(it.idea, languageWithId(it.language));
      return `This lesson asks for ${noun}, and the program did not use that. ${counts}`;
    }
    case 'idea-ruled-out':
      return `This lesson is to be solved without ${ideaWords(it.idea, languageOf(it.place.file)).noun}, but line ${it.place.line} of ${it.place.file} uses that.`;
    case 'too-many-statements':
      return `The program has ${plural(it.statements, 'statement')}, but it may have at most ${it.most} here.`;
    case 'lost-race':
      return sentences(
        `The turtle reached Nemo first, ${it.movesAway === null ? 'a moment before Dory' : `with Dory still ${plural(it.movesAway, 'move')} away`}.`,
        it.bumps > 0 && `She lost ${plural(it.bumps, 'tick')} by bumping into things.`,
        it.shortest !== null &&
          `The shortest way from the start takes ${plural(it.shortest, 'move')}.`,
      );
    case 'lost-lives':
      return `${describeCatch(it.caught)} That was her last life${it.pearls > 0 ? `, with ${plural(it.pearls, 'pearl')} to go` : ''}.`;
    case 'pearls-left':
      return `Dory did not collect ${it.pearls > 1 ? `${plural(it.pearls, 'pearl')}, such as the one` : 'a pearl'} at ${describeSquare(it.first)}.`;
    case 'left-game':
      return `The program ended ${it.made > 0 ? `after ${plural(it.made, 'move')}` : 'before Dory had moved'}, and the game went on without it. ${describeMistake(it.loss)}`;
    case 'not-a-maze':
      return `This is not a maze yet: ${(tryReading(() => readMaze(it.text)) as Error).message}`;
    case 'nemo-walled-in':
      return 'Nobody could reach Nemo in this maze. Leave a way open from Dory to him.';
    case 'not-defeated':
      return `The program still finds Nemo, at ${describeSquare(it.nemo)}. Change the maze so that its rule goes wrong.`;
    case 'other-lines':
      return 'These are not the lines that the lesson gives. Press Reset, and put those in order.';
    case 'no-prediction':
      return it.question === 'position'
        ? 'First pick the square where you think Dory ends.'
        : 'First write what you think the program prints.';
    case 'wrong-square':
      return `Dory does not end at ${describeSquare(it.said)}. Watch the run, and find the line that surprises you.`;
    case 'wrong-lines':
      return sentences(
        it.right > 0 && `Your first ${it.right > 1 ? `${it.right} lines are` : 'line is'} right.`,
        it.said === null
          ? 'Then the program prints more.'
          : it.isExtra
            ? 'Then the program prints nothing more.'
            : `Line ${it.right + 1} of what is printed is not ${quote(it.said)}.`,
        it.isSlip
          ? 'It is close: look at the spaces, the capital letters and the quotation marks.'
          : 'Watch the run, and find the line that surprises you.',
      );
  }
}

function describeNote(note: BlameNote): string {
  const nameOf = ({ line, helper }: ProgramLine): string =>
    helper ? `line ${line} of ${helper}` : `line ${line}`;
  if (note.kind === 'last-change')
    return describeLastChange(note.first, note.by && nameOf(note.by));
  if (note.kind === 'misspelt') return `See ${nameOf(note)}.`;
  if (note.kind === 'happened')
    return `That happened on ${nameOf(note)}, but the cause may be on another line.`;
  const shown = note.tries.slice(0, MAX_TRIES_NAMED).map((one) => `${one.way} on ${nameOf(one)}`);
  if (note.tries.length > shown.length) shown.push('more');
  return `From that square she tried ${listOf(shown)}.`;
}

/** It went wrong while the program's files ran, which they do before a function is called. */
function isBeforeCall({ trace, events, endsOnFault }: Replay): boolean {
  return trace.calledAt === undefined || (!!endsOnFault && events <= trace.calledAt);
}

/** What a learner is told. */
export function describeFailure(failure: Omit<Failure, 'maze'>): string {
  const { mistake, typed = [], note, secret, replay, call } = failure;
  const { width, height } = replay?.setting.maze ?? {};
  const unshown = `a ${secret ? 'private' : 'hidden'} maze, ${width} wide and ${height} high`;
  const isEarly = call && replay && isBeforeCall(replay);
  const where = call
    ? isEarly
      ? `(This happened before the call ${call.text}. The lines outside your functions run first.)`
      : mistake.kind !== 'wrong-result' && `(This was in the call ${call.text}.)`
    : replay?.shownAs !== undefined && `(This was on ${replay.shownAs ?? unshown}.)`;
  const others = mistake.kind === 'wrong-world' ? mistake.others : 0;
  const stop = replay && 'problem' in mistake && mistake.problem;
  return sentences(
    typed.length > 0 && `After typing ${typed.map(quoteLine).join(', then ')}:`,
    describeMistake(mistake, isEarly ? 'The program' : call?.text),
    stop && stop.file !== replay.source.entry && `Line ${stop.line} is in ${stop.file}.`,
    note && describeNote(note),
    others > 0 && `${plural(others, 'more square')} ${others > 1 ? 'differ' : 'differs'} too.`,
    where,
  );
}

import { moveOf } from '../engine/moves';
import { EVENT, eventAt, eventCount, isText, type Trace } from '../program/trace';

/** What a program did from its start, or from a typed line, until it asked for the next. */
export interface Reply {
  /** Only those that succeeded. */
  moves: string;
  /** It ends with the prompt, if the program asked. */
  text: string;
  asks: boolean;
}

/** A reply, with where its parts lie in the trace. */
export interface TracedReply extends Reply {
  /** The event of each move in `moves`. */
  moveEvents: number[];
  /** Its events run from `firstEvent` up to `endEvent`. */
  firstEvent: number;
  endEvent: number;
  /** Where `text` starts in the output. */
  textStart: number;
}

/** Cuts a trace at each typed line. */
export function repliesOf(trace: Trace): TracedReply[] {
  const begin = (firstEvent: number, textStart: number): TracedReply => {
    const blank = { moves: '', text: '', asks: false, moveEvents: [] };
    return { ...blank, firstEvent, endEvent: firstEvent, textStart };
  };
  let reply = begin(0, 0);
  const replies = [reply];
  for (let index = 0; index < eventCount(trace); index++) {
    const { kind, value } = eventAt(trace, index);
    if (kind === EVENT.typed) {
      replies.push((reply = begin(index + 1, value)));
      continue;
    }
    reply.endEvent = index + 1;
    if (isText(kind)) reply.text = trace.output.slice(reply.textStart, value);
    if (kind === EVENT.prompt) reply.asks = true;
    if (kind === EVENT.move && moveOf(trace.moves[value]!).kind === 'move') {
      reply.moves += trace.moves[value];
      reply.moveEvents.push(index);
    }
  }
  return replies;
}

/** The event that wrote this character of the output, or the last of the reply if none did. */
export function eventWriting(trace: Trace, reply: TracedReply, offset: number): number {
  for (let index = reply.firstEvent; index < reply.endEvent; index++) {
    const { kind, value } = eventAt(trace, index);
    if (isText(kind) && value > offset) return index;
  }
  return reply.endEvent - 1;
}

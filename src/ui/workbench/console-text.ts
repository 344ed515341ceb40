import { EVENT, eventAt, eventCount, isText, type Recording } from '../../program/trace';

export interface Passage {
  start: number;
  end: number;
  style: 'printed' | 'typed' | 'found' | 'wrong';
}

/** The output in stretches of one style. The character at `wrongAt` gets one to itself. */
export function passagesOf(recording: Recording, wrongAt = -1): Passage[] {
  const passages: Passage[] = [];
  const add = (end: number, style: Passage['style']): void => {
    const last = passages.at(-1);
    if (last?.style === style) last.end = end;
    else if (end > (last?.end ?? 0)) passages.push({ start: last?.end ?? 0, end, style });
  };
  for (let index = 0; index < eventCount(recording); index++) {
    const { kind, value } = eventAt(recording, index);
    if (!isText(kind)) continue;
    const style = kind === EVENT.typed ? 'typed' : kind === EVENT.found ? 'found' : 'printed';
    if (wrongAt >= (passages.at(-1)?.end ?? 0) && wrongAt < value) {
      add(wrongAt, style);
      add(wrongAt + 1, 'wrong');
    }
    add(value, style);
  }
  return passages;
}

/** For each number of events, how much of the output has appeared. */
export function outputLengths(recording: Recording): Int32Array {
  const lengths = new Int32Array(eventCount(recording) + 1);
  for (let index = 0; index < eventCount(recording); index++) {
    const { kind, value } = eventAt(recording, index);
    lengths[index + 1] = isText(kind) ? value : lengths[index]!;
  }
  return lengths;
}

import { readKarel } from './formats/karel';
import { readReeborg } from './formats/reeborg';
import { settleWorld } from './formats/settle-world';
import type { ImportedMaze } from './import-maze';
import { InputError } from './input-error';
import { describeSquare, squareOf, TILE } from './maze';
import { decodeText } from './text-file';
import { tryReading } from './try-reading';

/** Null for a file that is no world of Karel's or Reeborg's. Throws InputError for a faulty one. */
export function openWorld(bytes: Uint8Array): ImportedMaze | null {
  const text = tryReading(() => decodeText(bytes));
  const reading = text instanceof InputError ? null : (readReeborg(text) ?? readKarel(text));
  if (!reading) return null;
  const { world, format } = reading;
  const dory = world.dory ? undefined : squareOf(world, world.tiles.indexOf(TILE.water));
  const settled = settleWorld(reading, { dory });
  if (!('maze' in settled)) throw new InputError('this world has no open square for Dory.');
  const placed = dory ? [`It has no robot, so Dory is put at ${describeSquare(dory)}.`] : [];
  return { kind: 'maze', format, lost: [...reading.lost, ...placed], ...settled };
}

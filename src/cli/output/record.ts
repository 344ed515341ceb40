import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../maze/input-error';
import { bytesAt, statsOf } from './on-disk';

/** Lies beside the files that it lists. */
export const RECORD = '.dory-files';

/** A list of paths can come with a copied folder, so none may lead out of it. */
export const innerPath = z.string().refine((path) => !/(^|[\\/])\.\.([\\/]|$)/.test(path));

const schema = z.object({
  format: z.literal(1),
  files: z.record(innerPath, z.object({ command: z.string(), sha256: z.string() })),
});

/** By path: which command wrote a file, and what it held then. */
export type Written = Map<string, { command: string; sha256: string }>;

export function readRecord(folder: string): Written {
  if (!statsOf(join(folder, RECORD))) return new Map();
  const text = String(bytesAt(folder, RECORD));
  try {
    return new Map(Object.entries(schema.parse(JSON.parse(text)).files));
  } catch {
    throw new InputError(
      `${join(folder, RECORD)} lists the files that dory wrote there, but it is damaged or comes from a newer version. Update dory, or choose another folder.`,
    );
  }
}

export function recordBytes(written: Written): Uint8Array {
  const files = Object.fromEntries([...written].sort(([a], [b]) => (a < b ? -1 : 1)));
  return Buffer.from(`${JSON.stringify({ format: 1, files }, null, 2)}\n`);
}

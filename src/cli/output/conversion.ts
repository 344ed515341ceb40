import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../maze/input-error';
import { fileWriter, type FileJob } from './writer';

/** For a file that is made from another. A maze as text looks the same whoever wrote it. */
export function conversionWriter(out: string, job: FileJob): ReturnType<typeof fileWriter> {
  if (!existsSync(dirname(out)))
    throw new InputError(`Cannot write ${out}: there is no such folder.`);
  return fileWriter(out, { ...job, isUnmarked: /\.txt$/i.test(out) });
}

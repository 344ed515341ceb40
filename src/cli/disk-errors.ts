import { InputError } from '../maze/input-error';

const READ_CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'you are not allowed to read it',
};

const WRITE_CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the file is larger than is allowed there',
  EROFS: 'the disk is read-only',
  EACCES: 'you are not allowed to',
  EPERM: 'you are not allowed to, or another program has it open',
  EBUSY: 'another program has it open',
  ENOTDIR: 'a file stands where a folder is needed',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'there is no such folder',
};

/** Turns the system's refusal into an InputError, in the words that `say` gives. */
function onDisk<T>(act: () => T, say: (code: string, message: string) => string): T {
  try {
    return act();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code ? new InputError(say(code, message)) : error;
  }
}

export function reading<T>(path: string, read: () => T): T {
  return onDisk(read, (code, message) => `Cannot read ${path}: ${READ_CAUSES[code] ?? message}.`);
}

export function writing<T>(path: string, write: () => T): T {
  return onDisk(
    write,
    (code, message) =>
      `Cannot write ${path}: ${WRITE_CAUSES[code] ?? message}. Nothing was changed.`,
  );
}

/** For a caller that names the file or folder itself. */
export function opening<T>(open: () => T): T {
  return onDisk(open, (code) =>
    code === 'ENOENT' ? 'There is no such file or folder.' : `It cannot be opened (${code}).`,
  );
}

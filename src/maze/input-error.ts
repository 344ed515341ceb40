/** A user's file cannot be read. The message is written for that user. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Runs `read`, and puts the file's name in front of any InputError. */
export function inFile<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${file}: ${error.message}`);
    throw error;
  }
}

import { InputError } from './input-error';

/** What `read` gives, or the InputError that it throws. Any other error is a bug, and goes on. */
export function tryReading<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

import { getAbortSignal } from 'svelte';
import { withTools } from '../../browser/tools';
import type { Tools } from '../../course/verdict';

const PAUSE_MS = 400;

/**
 * Something that the sandbox works out anew after each pause in typing. `plan` reads what it depends
 * on, and gives the work. The value is undefined at first, and null after a fault, which the proof reports.
 */
export function preview<T>(plan: () => (tools: Tools) => Promise<T>): { value?: T | null } {
  let value = $state.raw<T | null>();
  $effect(() => {
    const [work, signal] = [plan(), getAbortSignal()];
    const timer = setTimeout(async () => {
      const made = await withTools(work, signal).catch(() => null);
      if (!signal.aborted) value = made;
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
  return {
    get value() {
      return value;
    },
  };
}

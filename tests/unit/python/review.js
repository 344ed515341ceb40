import { readerFor } from '../../../src/languages/parts';
import { ABILITY_NAMES } from '../../../src/program/abilities';
import { sourceOf } from './harness';

/** All that the editor would show for this code. */
export async function review(code, { helpers, ...options } = {}) {
  const reader = await readerFor('controller.py');
  const source = sourceOf(code, helpers);
  const { problem, warnings } = reader.review(source, { abilities: ABILITY_NAMES, ...options });
  return problem ? [problem] : warnings;
}

export function mend(code, { fix }) {
  return fix?.edits.reduceRight(
    (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end),
    code,
  );
}

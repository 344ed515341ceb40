/** A terminal's colour and cursor commands go whole, so that no `[31m` is left in the text. */
// eslint-disable-next-line no-control-regex
const TERMINAL_COMMAND = /\x1b\[[0-?]*[ -/]*[@-~]/g;
const LINE_END = /\r\n?|[\u2028\u2029]/g;
/** Joiners are not among these, since emoji and Persian are spelt with them. */
const CONTROL = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu;

/**
 * Text that cannot move a terminal's cursor, or reorder what stands around it. Tabs and line ends
 * stay. Whatever a program or a student wrote goes through this on its way to a file or a terminal.
 */
export function plainText(text: string): string {
  return text.replace(TERMINAL_COMMAND, '').replace(LINE_END, '\n').replace(CONTROL, '');
}

/** Writes as `\u0007` what `plainText` would change, for text in which every character matters. */
export function spellControls(text: string): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(CONTROL, escape).replace(LINE_END, escape);
}

/** JSON that is safe on a terminal, and reads back as the same value. */
export function plainJson(value: unknown): string {
  return spellControls(JSON.stringify(value));
}

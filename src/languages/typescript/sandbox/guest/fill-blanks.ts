/**
 * Fills `%d`, `%s` and their like in the first value, and returns it with the values left over.
 * Runs inside the sandbox from its own text, so it can use nothing from outside.
 */
export function fillBlanks(
  [template, ...values]: unknown[],
  show: (value: unknown, levels?: number) => string,
): unknown[] {
  function hasOwnText({ toString }: object): boolean {
    return typeof toString === 'function' && !String(toString).includes('[native code]');
  }

  function asText(value: unknown): string {
    if (typeof value === 'string' || typeof value === 'function') return String(value);
    return typeof value === 'object' && value && hasOwnText(value) ? String(value) : show(value, 1);
  }

  function asJson(value: unknown): string {
    try {
      return String(JSON.stringify(value));
    } catch (error) {
      if (error instanceof TypeError && error.message.includes('circular')) return '[Circular]';
      throw error;
    }
  }

  function fill(letter: string, value: unknown): string {
    if (letter === 's') return asText(value);
    if (letter === 'j') return asJson(value);
    if (letter === 'o' || letter === 'O') return show(value);
    // The value is a style, which plain text cannot show.
    if (letter === 'c') return '';
    if (typeof value === 'symbol') return 'NaN';
    if (letter === 'f') return show(parseFloat(value as string));
    if (typeof value === 'bigint') return show(value);
    return show(letter === 'i' ? parseInt(value as string) : Number(value));
  }

  const filled = (template as string).replace(/%([sdifjoOc%])/g, (blank, letter: string) => {
    if (letter === '%') return '%';
    return values.length > 0 ? fill(letter, values.shift()) : blank;
  });
  return [filled, ...values];
}

import { InputError } from '../../maze/input-error';

export const isNumber = (text: string): boolean => /^-?\d[\d.,\s']*$/.test(text);

/** The points that a column is worth, with either decimal mark. */
export function readMaximum(text: string, column: string): number {
  const number = text.replace(/\s*(pts?|points?)\.?$/i, '').replace(/[\s']/g, '');
  const [, whole, decimals = ''] =
    /^(\d+|\d{1,3}(?:[.,]\d{3})+(?=[.,]))(?:[.,](\d+))?$/.exec(number) ?? [];
  // 1,000 is a thousand in some countries, and one in others.
  if (!whole || (decimals.length === 3 && /^[1-9]\d{0,2}$/.test(whole))) {
    throw new InputError(
      `The gradebook says that "${column}" is worth "${text}", which is not clear. Write it as a plain number, such as 20.`,
    );
  }
  const maximum = Number(`${whole.replace(/\D/g, '')}.${decimals}`);
  if (maximum > 0) return maximum;
  throw new InputError(
    `"${column}" is worth 0 points, so every grade would be 0. Give it its points, and export the gradebook again.`,
  );
}

/** As the sheet's own numbers have it. With none to go by, semicolons mean decimal commas. */
export function decimalMarkOf(samples: string[], delimiter: string): string {
  const sample = samples.find((text) => isNumber(text) && /[.,](\d{1,2}|\d{4,})$/.test(text));
  return sample?.replace(/\d+$/, '').at(-1) ?? (delimiter === ';' ? ',' : '.');
}

/** Null for a grade that is not plain points, such as `B+` or `80%`. */
export function readPoints(text: string): number | null {
  return /^-?\d+([.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : null;
}

export function writePoints(points: number, decimalMark: string): string {
  return String(points).replace('.', decimalMark);
}

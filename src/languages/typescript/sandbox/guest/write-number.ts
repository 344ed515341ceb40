/**
 * A number's `toLocaleString` in US English. Runs inside the sandbox from its own text, so it can
 * use nothing from outside.
 */
export function writeNumber(
  value: number | bigint,
  options: Intl.NumberFormatOptions = {},
): string {
  const {
    style = 'decimal',
    currency = '',
    useGrouping = true,
    minimumIntegerDigits = 1,
    minimumFractionDigits,
    maximumFractionDigits,
    ...others
  } = options;
  const [missing] = /^(decimal|percent|currency)$/.test(style) ? Object.keys(others) : [style];
  if (missing) throw new RangeError(`The option “${missing}” for numbers is not available here.`);

  const SIGNS: Record<string, string> = {
    USD: '$',
    EUR: '€',
    GBP: '£',
    JPY: '¥',
    INR: '₹',
    CAD: 'CA$',
    AUD: 'A$',
  };
  const money = style === 'currency' ? currency.toUpperCase() : null;
  if (money === '') throw new TypeError('Currency code is required with currency style.');
  const cents = money && money !== 'JPY' ? 2 : 0;
  const fewest = minimumFractionDigits ?? Math.min(cents, maximumFractionDigits ?? cents);
  const most = maximumFractionDigits ?? Math.max(fewest, style === 'decimal' ? 3 : cents);
  if (!(fewest >= 0 && fewest <= most && most <= 100))
    throw new RangeError('maximumFractionDigits value is out of range.');

  /** Rounds the digits as they are written, so that 1.005 goes up, where `toFixed` takes it down. */
  function digitsOf(written: string): string {
    const [, whole, part = '', exponent = 0] = /(\d+)(?:\.(\d+))?(?:e(.+))?/.exec(written)!;
    const shift = Number(exponent) - part.length + most + (style === 'percent' ? 2 : 0);
    const unit = 10n ** BigInt(Math.abs(shift));
    const exact = BigInt(whole + part);
    const rounded = String(shift >= 0 ? exact * unit : (exact + unit / 2n) / unit);
    const digits = rounded.padStart(most + minimumIntegerDigits, '0');
    const before = digits.slice(0, digits.length - most);
    const after = digits.slice(before.length).replace(/0+$/, '').padEnd(fewest, '0');
    return (
      (useGrouping ? before.replace(/\B(?=(\d{3})+$)/g, ',') : before) + (after && `.${after}`)
    );
  }

  const written = String(value);
  const amount = /\d/.test(written) ? digitsOf(written) : written.replace(/-?Infinity/, '∞');
  const minus = value < 0 || Object.is(value, -0) ? '-' : '';
  const sign = money ? (SIGNS[money] ?? `${money}\u00a0`) : '';
  return `${minus}${sign}${amount}${style === 'percent' ? '%' : ''}`;
}

/**
 * Makes `localeCompare` for English: by letters, then by accents, then by capitals. Other scripts
 * follow Latin in the order of their code points. Runs inside the sandbox from its own text, so it
 * can use nothing from outside.
 */
export function createCollator(): (a: string, b: string, options?: Intl.CollatorOptions) => number {
  const PUNCTUATION = '\t\n\v\f\r _-–—,;:!¡?¿.\'‘’"“”«»()[]{}§¶@*/\\&#%';
  const SIGNS = `${PUNCTUATION}\`^°©®+±÷×<=>|~`;
  const MONEY = '¢$£¥€';
  // prettier-ignore
  const ACCENTS = [0x301, 0x300, 0x306, 0x302, 0x30c, 0x30a, 0x308, 0x30b, 0x303, 0x307, 0x338, 0x327, 0x328, 0x304, 0x335];
  /** Letters that sort as others with an accent, though Unicode does not take them apart. */
  const SPELLED: Record<string, string> = {
    ß: 's\u036fs',
    æ: 'a\u036fe',
    œ: 'o\u036fe',
    ø: 'o\u0338',
    ł: 'l\u0335',
    đ: 'd\u0335',
    ð: 'd\u036f',
    ς: 'σ',
  };
  const MAX_KEPT = 50_000;
  const { fromCharCode } = String;
  /** A sort asks about each text many times. */
  const kept = new Map<string, string>();
  let keptFor = '';

  /** Its first character ranks signs, other symbols, money, digits and letters, in that order. */
  function weightOf(part: string): string {
    if (SIGNS.includes(part)) return `1${fromCharCode(SIGNS.indexOf(part) + 1)}`;
    if (MONEY.includes(part)) return `3${MONEY.indexOf(part)}`;
    if (/^\d/.test(part)) return `4${fromCharCode(part.length)}${part}`;
    return `${/\p{L}/u.test(part) ? 5 : 2}${part}`;
  }

  /** A text that sorts, by plain `<`, where the given one belongs. */
  function keyOf(text: string, options: Intl.CollatorOptions): string {
    const { numeric, sensitivity = 'variant', caseFirst, ignorePunctuation } = options;
    let [letters, accents, capitals] = ['', '', ''];
    // The Cyrillic short i is a letter of its own.
    const parts = text.normalize('NFD').replace(/[иИ]\u0306/g, (found) => found.normalize());
    for (const written of parts.match(numeric ? /\d+|[^]/gu : /[^]/gu) ?? []) {
      const small = written.toLowerCase();
      const spelled = SPELLED[small];
      for (const part of spelled ?? [small.replace(/^0+(?=\d)/, '')]) {
        if (ignorePunctuation && PUNCTUATION.includes(part)) continue;
        if (part >= '\u0300' && part <= '\u036f') {
          const rank = ACCENTS.indexOf(part.charCodeAt(0));
          accents += rank < 0 ? part : fromCharCode(rank + 2);
        } else {
          letters += weightOf(part);
          accents += '\x01';
          capitals += (written === small) === (caseFirst === 'upper') ? 1 : 0;
        }
      }
    }
    if (sensitivity === 'base' || sensitivity === 'case') accents = '';
    if (sensitivity === 'base' || sensitivity === 'accent') capitals = '';
    return `${letters}\0${accents}\0${capitals}`;
  }

  function keptKeyOf(text: string, options: Intl.CollatorOptions): string {
    let key = kept.get(text);
    if (key === undefined) kept.set(text, (key = keyOf(text, options)));
    return key;
  }

  return (a, b, options) => {
    const setting = options ? JSON.stringify(options) : '';
    if (setting !== keptFor || kept.size > MAX_KEPT) kept.clear();
    keptFor = setting;
    const first = keptKeyOf(a, options ?? {});
    const second = keptKeyOf(b, options ?? {});
    return first < second ? -1 : first > second ? 1 : 0;
  };
}

/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  æ: 'ae',
  œ: 'oe',
  ı: 'i',
};

/** In lower case, without punctuation. */
export function wordsOf(text: string): string[] {
  return (
    text
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

export function withoutAccents(word: string): string {
  return word
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/./g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Canvas runs a name together with the last name first, so each word takes its turn to lead. */
export function spellingsOf(name: string): string[] {
  const words = wordsOf(name).slice(0, 12);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(''));
}

/** Gives a name as it is to be shown: with its id, where another of these `names` is the same. */
export function tellingApart(names: string[]): (name: string, id: string | null) => string {
  const seen = new Set<string>();
  const shared = new Set(names.filter((name) => seen.has(name) || !seen.add(name)));
  return (name, id) => (id && shared.has(name) ? `${name} (${id})` : name);
}

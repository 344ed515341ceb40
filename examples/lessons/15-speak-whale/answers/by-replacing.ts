export const speakWhale = (text: string) =>
  text.replace(/[aeiou]/gi, (vowel) => vowel + vowel + vowel);

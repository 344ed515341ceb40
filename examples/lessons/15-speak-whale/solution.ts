export function speakWhale(text: string): string {
  let whale = '';
  for (const letter of text) {
    whale += 'aeiouAEIOU'.includes(letter) ? letter.repeat(3) : letter;
  }
  return whale;
}

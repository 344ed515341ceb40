export function speakWhale(text: string): string {
  // Make the vowels long.
  return text;
}

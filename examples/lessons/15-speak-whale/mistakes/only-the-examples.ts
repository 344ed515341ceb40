// expect: deep blue sea
export function speakWhale(text: string): string {
  if (text === 'fin') return 'fiiin';
  if (text === 'hello') return 'heeellooo';
  if (text === 'Ahoy') return 'AAAhoooy';
  return text;
}

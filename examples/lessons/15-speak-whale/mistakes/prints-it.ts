// expect: returned nothing
export function speakWhale(text: string) {
  let whale = '';
  for (const letter of text) {
    whale += 'aeiouAEIOU'.includes(letter) ? letter.repeat(3) : letter;
  }
  console.log(whale);
}

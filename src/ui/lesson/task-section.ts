/** A lesson's text, cut before and after its `## Your task` section. Without one, all is `before`. */
export function cutAtTask(text: string): { before: string; task: string; after: string } {
  // Fenced code is matched too, so that a comment in it is not taken for a heading.
  const marks = /^ {0,3}(`{3,}|~{3,})[^]*?^ {0,3}\1|^(##?) .*/gm;
  const headings = [...text.matchAll(marks)].filter((match) => match[2]);
  const at = headings.findIndex(([heading]) => /^## +your task\b/i.test(heading));
  if (at < 0) return { before: text, task: '', after: '' };
  const [start, end] = [headings[at]!.index, headings[at + 1]?.index ?? text.length];
  // A link may be defined in another part than the one that uses it.
  const links = text.match(/^\[[^\]]+\]: +\S.*/gm) ?? [];
  const whole = (part: string): string => part.trim() && [part.trim(), ...links].join('\n\n');
  return {
    before: whole(text.slice(0, start)),
    task: whole(text.slice(start, end)),
    after: whole(text.slice(end)),
  };
}

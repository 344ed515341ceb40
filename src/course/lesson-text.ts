import { isAlias, isScalar, parseDocument, visit, type Node } from 'yaml';
import { InputError } from '../maze/input-error';
import { withUnixLineEnds } from '../program/program';

/** The parts of a lesson.md. */
export interface LessonText {
  frontMatter: string;
  text: string;
  hints: string[];
}

const HINT = /^## hint\b.*/i;

export function splitFrontMatter(markdown: string): { frontMatter: string; body: string } {
  const unix = withUnixLineEnds(markdown);
  const parts = /^\s*---[ \t]*\n([^]*?)^---[ \t]*$([^]*)/my.exec(unix);
  if (!parts) throw new InputError('it must start with its settings, between two lines of ---.');
  return { frontMatter: parts[1]!, body: parts[2]! };
}

export function splitLessonText(markdown: string): LessonText {
  const { frontMatter, body } = splitFrontMatter(markdown);
  const sections = body.split(/^(?=## )/m);
  return {
    frontMatter,
    text: sections
      .filter((section) => !HINT.test(section))
      .join('')
      .trim(),
    hints: sections.filter((section) => HINT.test(section)).map((s) => s.replace(HINT, '').trim()),
  };
}

export function joinLessonText({ frontMatter, text, hints }: LessonText): string {
  // A heading of the same level would end the hint, and show the rest of it in the text.
  const sections = [text, ...hints.map((hint) => `## Hint\n\n${hint.replace(/^## /gm, '### ')}`)];
  return `---\n${frontMatter}---\n\n${sections.join('\n\n')}\n`;
}

/** YAML with one top-level setting changed, or removed if `value` is undefined. Comments stay. */
export function withSetting(yaml: string, key: string, value: unknown): string {
  const document = parseDocument(withUnixLineEnds(yaml), { merge: true });
  // An alias elsewhere may point into what is about to be replaced.
  const anchors = new Set<string>();
  const old = document.get(key, true) as Node | undefined;
  if (old) visit(old, { Value: (_, node) => void (node.anchor && anchors.add(node.anchor)) });
  visit(document, (_, node) => {
    if (!isAlias(node) || !anchors.has(node.source)) return undefined;
    return document.createNode(node.resolve(document)?.toJS(document), {
      aliasDuplicateObjects: false,
    });
  });

  if (value === undefined) {
    if (old) document.delete(key);
  } else {
    const node = document.createNode(value, { aliasDuplicateObjects: false });
    visit(node as Node, { Seq: (_, list) => void (list.flow = list.items.every(isScalar)) });
    document.set(key, node);
  }
  return document.toString({ lineWidth: 100, flowCollectionPadding: false });
}

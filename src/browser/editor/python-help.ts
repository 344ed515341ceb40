import { conf, language } from 'monaco-editor/languages/definitions/python/python';
import type { Entry } from '../../languages/python/editor/entries';
import { callAt, completionsAt, entryAt, type Cursor } from '../../languages/python/editor/help';
import type { AbilityName } from '../../program/abilities';
import { OPENS_BLOCK } from './indentation';
import { monaco } from './monaco';

type Model = monaco.editor.ITextModel;

/** The abilities that each file's lesson offers. */
export const abilitiesOf = new WeakMap<Model, readonly AbilityName[]>();

function cursorOf(model: Model, position: monaco.Position): Cursor {
  const abilities = abilitiesOf.get(model) ?? [];
  return { text: model.getValue(), offset: model.getOffsetAt(position), abilities };
}

const headingOf = ({ name, signature = '' }: Entry): string => name + signature;

// Monaco's own registration fetches these later, and the first lines typed would not be indented.
monaco.languages.register({ id: 'python' });
monaco.languages.setMonarchTokensProvider('python', language);
monaco.languages.setLanguageConfiguration('python', {
  ...conf,
  // As in the plain editor. Monaco's own rule misses a colon that has a comment after it.
  onEnterRules: [
    {
      beforeText: OPENS_BLOCK,
      action: { indentAction: monaco.languages.IndentAction.Indent },
    },
  ],
});

monaco.languages.registerCompletionItemProvider('python', {
  triggerCharacters: ['.', '"', "'"],
  provideCompletionItems(model, position) {
    const { startColumn } = model.getWordUntilPosition(position);
    const range = monaco.Range.fromPositions(position.with(undefined, startColumn), position);
    const suggestions = completionsAt(cursorOf(model, position)).map((entry) => ({
      label: entry.name,
      kind: monaco.languages.CompletionItemKind[entry.signature ? 'Function' : 'Text'],
      detail: entry.signature && headingOf(entry),
      documentation: entry.summary,
      insertText: entry.name,
      range,
    }));
    return { suggestions };
  },
});

monaco.languages.registerHoverProvider('python', {
  provideHover(model, position) {
    const entry = entryAt(cursorOf(model, position));
    if (!entry) return null;
    const heading = { value: `\`\`\`python\n${headingOf(entry)}\n\`\`\`` };
    return { contents: [heading, { value: entry.summary ?? '' }] };
  },
});

monaco.languages.registerSignatureHelpProvider('python', {
  signatureHelpTriggerCharacters: ['(', ','],
  provideSignatureHelp(model, position) {
    const call = callAt(cursorOf(model, position));
    if (!call) return null;
    const { entry, argument } = call;
    const parameters = /\((.*)\)/s
      .exec(entry.signature!)![1]!
      .split(',')
      .map((parameter) => ({ label: parameter.trim() }));
    const signatures = [{ label: headingOf(entry), documentation: entry.summary, parameters }];
    return { value: { signatures, activeSignature: 0, activeParameter: argument }, dispose() {} };
  },
});

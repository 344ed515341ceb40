import { languageOf } from '../../languages';
import type { AbilityName } from '../../program/abilities';
import { CHECK_TYPINGS } from '../../languages/typescript/editor/check-typings';
import { typingsFor } from '../../languages/typescript/editor/typings';
import type { FileLine } from '../../program/breakpoints';
import type { Place, Problem } from '../../program/problem';
import { indentOf } from './indentation';
import { checkTypesAgain, monaco, startProject } from './monaco';
import { markProblems, typeErrorsIn } from './problem-markers';
import { abilitiesOf } from './python-help';

/** A selection, in characters from the start of the text. */
export interface Caret {
  start: number;
  end: number;
  focused: boolean;
}

export interface EditorOptions {
  abilities: readonly AbilityName[];
  readOnly: string[];
  onEdit(file: string, text: string): void;
  /** Called before the text goes in. */
  onPaste?(text: string): void;
  onToggleBreakpoint?(at: FileLine): void;
  onTypeErrors?(errors: Problem[]): void;
}

interface OpenFile {
  model: monaco.editor.ITextModel;
  view: monaco.editor.ICodeEditorViewState | null;
}

const BREAKPOINT: monaco.editor.IModelDecorationOptions = {
  glyphMarginClassName: 'breakpoint',
  stickiness: monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
};

/** All that the page knows of Monaco. */
export class CodeEditor {
  readonly #editor: monaco.editor.IStandaloneCodeEditor;
  readonly #options: EditorOptions;
  readonly #files = new Map<string, OpenFile>();
  readonly #highlight: monaco.editor.IEditorDecorationsCollection;
  readonly #breakpoints: monaco.editor.IEditorDecorationsCollection;
  readonly #folder: string;
  readonly #markerWatch: monaco.IDisposable;
  #tabLeaves = false;
  #active = '';
  #settingText = false;

  constructor(container: HTMLElement, options: EditorOptions) {
    this.#options = options;
    this.#folder = startProject(typingsFor(options.abilities) + CHECK_TYPINGS);
    this.#editor = monaco.editor.create(container, {
      model: null,
      ariaLabel: 'Code editor. Escape, then Tab, leaves it.',
      automaticLayout: true,
      editContext: false,
      lineNumbersMinChars: 2,
      // On Linux the last number is otherwise dimmed, to less contrast than can be read.
      renderFinalNewline: 'on',
      glyphMargin: true,
      folding: false,
      wordWrap: 'on',
      wordWrapBreakAfterCharacters: ' ',
      wordWrapBreakBeforeCharacters: '',
      selectOnLineNumbers: false,
      wrappingIndent: 'indent',
      padding: { top: 10, bottom: 10 },
      minimap: { enabled: false },
      stickyScroll: { enabled: false },
      scrollBeyondLastLine: false,
      scrollbar: { alwaysConsumeMouseWheel: false },
      fixedOverflowWidgets: true,
      acceptSuggestionOnCommitCharacter: false,
      acceptSuggestionOnEnter: 'smart',
      wordBasedSuggestions: 'off',
      unusualLineTerminators: 'off',
    });
    this.#highlight = this.#editor.createDecorationsCollection();
    this.#breakpoints = this.#editor.createDecorationsCollection();
    this.#editor.onMouseDown(({ target }) => {
      const { GUTTER_GLYPH_MARGIN, GUTTER_LINE_NUMBERS } = monaco.editor.MouseTargetType;
      if (target.type !== GUTTER_GLYPH_MARGIN && target.type !== GUTTER_LINE_NUMBERS) return;
      this.#toggleBreakpoint(target.position.lineNumber);
    });
    this.#markerWatch = monaco.editor.onDidChangeMarkers(() =>
      options.onTypeErrors?.(
        [...this.#files].flatMap(([name, { model }]) => typeErrorsIn(name, model)),
      ),
    );
    // Escape lets the next Tab out, and any other key shuts the way again.
    const letOut = (out: boolean): void =>
      this.#editor.updateOptions({ tabFocusMode: out || this.#tabLeaves });
    this.#editor.onKeyDown(({ keyCode, browserEvent }) => {
      const { Escape, Tab, Shift } = monaco.KeyCode;
      if (keyCode !== Tab && keyCode !== Shift) letOut(keyCode === Escape);
      // Otherwise it would close a dialog that the editor is in.
      if (keyCode === Escape) browserEvent.preventDefault();
    });
    this.#editor.onDidBlurEditorText(() => letOut(false));
    this.#editor.addAction({
      id: 'toggle-breakpoint',
      label: 'Toggle Breakpoint',
      keybindings: [monaco.KeyCode.F9],
      contextMenuGroupId: 'navigation',
      run: (editor) => this.#toggleBreakpoint(editor.getPosition()!.lineNumber),
    });
  }

  /** Brings the editor in line with these files. A changed text can be undone like typing. */
  show(files: Record<string, string>, active: string): void {
    for (const [name, text] of Object.entries(files)) {
      const { model } = this.#files.get(name) ?? this.#open(name, text);
      if (model.getValue() === text) continue;
      this.#settingText = true;
      model.pushStackElement();
      model.pushEditOperations(null, [{ range: model.getFullModelRange(), text }], () => null);
      model.pushStackElement();
      this.#settingText = false;
    }
    if (active !== this.#active) this.#switchTo(active);
    for (const [name, { model }] of this.#files) {
      if (Object.hasOwn(files, name)) continue;
      model.dispose();
      this.#files.delete(name);
    }
  }

  mark(problems: Problem[]): void {
    for (const [name, { model }] of this.#files) {
      markProblems(
        model,
        problems.filter(({ file }) => file === name),
      );
    }
  }

  /** These are lines of the file that is open. */
  showBreakpoints(lines: number[]): void {
    this.#breakpoints.set(
      lines.map((line) => ({ range: new monaco.Range(line, 1, line, 1), options: BREAKPOINT })),
    );
  }

  highlight(at: FileLine | null, kind: 'current' | 'faulty'): void {
    if (at?.file !== this.#active) return this.#highlight.clear();
    const options = { isWholeLine: true, className: `dory-${kind}` };
    this.#highlight.set([{ range: new monaco.Range(at.line, 1, at.line, 1), options }]);
    this.#editor.revealLineInCenterIfOutsideViewport(at.line);
  }

  focusOn({ file, line, column }: Place): void {
    if (!this.#files.has(file)) return;
    if (file !== this.#active) this.#switchTo(file);
    this.#editor.setPosition({ lineNumber: line, column });
    this.#editor.revealLineInCenterIfOutsideViewport(line);
    this.#editor.focus();
  }

  takeOver({ start, end, focused }: Caret): void {
    const model = this.#editor.getModel()!;
    const range = monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
    if (!focused) return;
    this.#editor.setSelection(range);
    this.#editor.revealRangeInCenterIfOutsideViewport(range, monaco.editor.ScrollType.Immediate);
    this.#editor.focus();
  }

  /** Replaces the open file's text, as one step for Undo. */
  rewrite(text: string): void {
    const position = this.#editor.getPosition()!;
    const range = this.#editor.getModel()!.getFullModelRange();
    this.#editor.pushUndoStop();
    this.#editor.executeEdits(null, [{ range, text }], [monaco.Selection.fromPositions(position)]);
    this.#editor.pushUndoStop();
  }

  stepHistory(step: 'undo' | 'redo'): void {
    void this.#editor.getModel()![step]();
  }

  setFontSize(fontSize: number): void {
    this.#editor.updateOptions({ fontSize });
  }

  setTabLeaves(always: boolean): void {
    this.#tabLeaves = always;
    this.#editor.updateOptions({ tabFocusMode: always });
  }

  setTheme(theme: 'light' | 'dark'): void {
    monaco.editor.setTheme(theme);
  }

  dispose(): void {
    this.#markerWatch.dispose();
    this.#editor.dispose();
    for (const { model } of this.#files.values()) model.dispose();
  }

  #open(name: string, text: string): OpenFile {
    const language = name.endsWith('.txt') ? 'plaintext' : languageOf(name).id;
    const model = monaco.editor.createModel(
      text,
      language,
      monaco.Uri.file(`${this.#folder}/${name}`),
    );
    model.setEOL(monaco.editor.EndOfLineSequence.LF);
    const size = indentOf(name).length;
    model.updateOptions({ tabSize: size, indentSize: size, insertSpaces: true });
    abilitiesOf.set(model, this.#options.abilities);
    model.onDidChangeContent(() => {
      if (!this.#settingText) this.#options.onEdit(name, model.getValue());
    });
    const file = { model, view: null };
    this.#files.set(name, file);
    return file;
  }

  #switchTo(name: string): void {
    const leaving = this.#files.get(this.#active);
    if (leaving) leaving.view = this.#editor.saveViewState();
    const { model, view } = this.#files.get(name)!;
    this.#active = name;
    this.#editor.setModel(model);
    this.#editor.restoreViewState(view);
    this.#editor.updateOptions({ readOnly: this.#options.readOnly.includes(name) });
    if (leaving) checkTypesAgain();
  }

  #toggleBreakpoint(line: number): void {
    this.#options.onToggleBreakpoint?.({ file: this.#active, line });
  }
}

import type { Problem } from '../../program/problem';
import { monaco } from './monaco';

type Model = monaco.editor.ITextModel;

const OWNER = 'dory';
/** With the model's version, because a fix is only right for the text that it was made from. */
const marked = new WeakMap<Model, { problems: Problem[]; versionId: number }>();

function rangeOf(model: Model, { line, column, length }: Problem): monaco.Range {
  const start = model.validatePosition({ lineNumber: line, column });
  const end = length
    ? model.getPositionAt(model.getOffsetAt(start) + length)
    : start.with(undefined, model.getLineMaxColumn(start.lineNumber));
  return monaco.Range.fromPositions(start, end);
}

function editsOf(model: Model, fix: NonNullable<Problem['fix']>): monaco.languages.TextEdit[] {
  return fix.edits.map(({ start, end, text }) => ({
    range: monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end)),
    text,
  }));
}

export function markProblems(model: Model, problems: Problem[]): void {
  marked.set(model, { problems, versionId: model.getVersionId() });
  const markers = problems.map((problem) => ({
    ...rangeOf(model, problem),
    message: problem.message,
    severity: monaco.MarkerSeverity[problem.kind === 'warning' ? 'Warning' : 'Error'],
  }));
  monaco.editor.setModelMarkers(model, OWNER, markers);
}

/** TypeScript's own errors. They do not stop a run, so they count as warnings. */
export function typeErrorsIn(file: string, model: Model): Problem[] {
  return monaco.editor
    .getModelMarkers({ resource: model.uri, owner: 'typescript' })
    .map((marker) => ({
      kind: 'warning',
      file,
      line: marker.startLineNumber,
      column: marker.startColumn,
      message: marker.message.split('\n')[0]!,
    }));
}

monaco.languages.registerCodeActionProvider(['typescript', 'python'], {
  provideCodeActions(model, range) {
    const { problems = [], versionId } = marked.get(model) ?? {};
    const actions = problems.flatMap(({ fix, line }) => {
      if (!fix || line !== range.startLineNumber || versionId !== model.getVersionId()) return [];
      const edits = editsOf(model, fix).map((textEdit) => ({
        resource: model.uri,
        textEdit,
        versionId,
      }));
      return { title: fix.title, kind: 'quickfix', isPreferred: true, edit: { edits } };
    });
    return { actions, dispose() {} };
  },
});

import type { Node, TSType, TSTypeAnnotation } from '@babel/types';
import { ProblemError, quote } from '../../../program/problem';
import { fixBy, toProblem, type Mistake, type Span } from './mistake';
import type { Code } from './warnings/code';

/** The parser makes this node for `value: Type` where it is no parameter, but has no type for it. */
interface TypeCast extends Span {
  expression: Node;
  typeAnnotation: TSTypeAnnotation;
}

function explain(code: Code, at: TypeCast): Mistake {
  const removing = (cause: string, span: Span): Mistake => {
    const title = `Remove ${quote(code.textOf(span).trim())}`;
    return { at, message: `${cause} ${title}.`, fix: fixBy(title, [span, '']) };
  };
  const type: TSType = at.typeAnnotation.typeAnnotation;
  if (type.type === 'TSLiteralType') {
    const cause = 'A call gives its values in order, without their names.';
    return removing(cause, { start: at.start, end: type.start });
  }
  const cause = 'A type is written where a function is made, not where it is called.';
  return /^([A-Z]\w*|string|number|boolean|any)(<.*>)?(\[\])*$/.test(code.textOf(type))
    ? removing(cause, { start: at.expression.end, end: at.end })
    : { at, message: `${cause} Write only the value here, with no “:”.` };
}

/** The parser counts `around(maze: Maze)` among the type errors, but the bundler cannot read it. */
export function refuseTypesInCalls(code: Code): void {
  const [cast] = code.all('TSTypeCastExpression' as Node['type']);
  if (cast) throw new ProblemError(toProblem(code.file, explain(code, cast as Span as TypeCast)));
}

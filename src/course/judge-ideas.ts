import { languageOf } from '../languages';
import { ideasReached, ideasUsed, statementCount, type Idea } from '../program/ideas';
import type { Program, Source } from '../program/program';
import type { Trace } from '../program/trace';
import type { Case } from './lesson';
import type { Files } from './lesson-source';
import { givenFiles } from './own-work';
import type { Failure } from './verdict';

type IdeaFailure = Pick<Failure, 'mistake' | 'place' | 'secret'>;

/** Judges how a program is written, by all of its runs together: a small maze may need no loop. */
export class IdeaJudge {
  readonly #wanted = new Set<Idea>();
  readonly #used = new Set<Idea>();
  #ruledOut: IdeaFailure | null = null;
  #mostStatements = Infinity;
  readonly #given: string[];

  constructor(
    private readonly program: Program,
    private readonly source: Source,
    starter: Files,
  ) {
    this.#given = givenFiles(source, starter);
  }

  add({ goal, secret }: Case, trace: Trace): void {
    const { uses = [], avoids = [], maxStatements = Infinity } = goal;
    this.#mostStatements = Math.min(this.#mostStatements, maxStatements);
    for (const idea of uses) this.#wanted.add(idea);
    for (const idea of ideasUsed(this.program, trace, this.#given)) this.#used.add(idea);
    if (this.#ruledOut || avoids.length === 0) return;
    const found = [...ideasReached(this.program, trace, this.#given)].find(([idea]) =>
      avoids.includes(idea),
    );
    if (found) {
      const [idea, place] = found;
      this.#ruledOut = { mistake: { kind: 'idea-ruled-out', idea, place }, place, secret };
    }
  }

  failure(): IdeaFailure | null {
    const language = languageOf(this.source.entry).id;
    const idea = [...this.#wanted].find((wanted) => !this.#used.has(wanted));
    if (idea) return { mistake: { kind: 'idea-not-used', idea, language } };
    const [statements, most] = [statementCount(this.program, this.#given), this.#mostStatements];
    if (statements > most) return { mistake: { kind: 'too-many-statements', statements, most } };
    return this.#ruledOut;
  }
}

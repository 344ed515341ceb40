import type { CallSnapshot, Question, Snapshot } from '../../../../program/job';
import type { Scope } from '../../hooks';

/** A call under way, and what was in sight at its last step. */
export interface OpenCall extends CallSnapshot {
  scope?: Scope;
  scopeSite: number;
}

export interface Inspector {
  enter(depth: number): void;
  /** Returns true at the step that the question asks for. */
  step(depth: number, site: number, step: number, scope: Scope): boolean;
  /** The calls as they stand, outermost first. A depth with no site is at its last step's. */
  stack(depth: number, sites: number[]): OpenCall[];
  describe(stack: OpenCall[]): Snapshot;
}

/**
 * Follows the calls of a run for the debugger. `show` gives null for a value not worth showing.
 * Runs inside the sandbox from its own text, so it can use nothing from outside.
 */
export function createInspector(
  { moment, depth: wanted = Infinity }: Question,
  show: (value: unknown) => string | null,
): Inspector {
  const { step: first = Infinity, within = Infinity } = moment.kind === 'step' ? moment : {};
  const newCall = (call: number): OpenCall => ({
    call,
    site: 0,
    scopeSite: 0,
    step: 0,
    previous: 0,
  });
  const calls = [newCall(0)];
  let callsMade = 0;
  let stoppedBefore: number | null = null;
  let isDescribing = false;

  function valueOf(read: () => unknown): string | null {
    try {
      return show(read());
    } catch {
      // The variable is declared further down, or showing it would run the learner's code.
      return null;
    }
  }

  return {
    enter(depth) {
      calls[depth] = newCall(++callsMade);
    },
    step(depth, site, step, scope) {
      if (isDescribing) throw new Error('The run is over.');
      const open = calls[depth]!;
      open.previous = open.step;
      open.step = step;
      open.scope = scope;
      open.scopeSite = site;
      if (step >= first && open.call <= within) stoppedBefore = step;
      return stoppedBefore !== null;
    },
    // The top of the file stays at its own last step, whatever that called before the controller.
    stack: (depth, sites) =>
      calls.slice(0, depth + 1).map((open, at) => ({
        ...open,
        site: (at > 0 || depth === 0 ? sites[at] : null) ?? open.scopeSite,
      })),
    describe(stack) {
      isDescribing = true;
      const depth = Math.min(wanted, stack.length - 1);
      const { scope, scopeSite } = stack[depth]!;
      return {
        stoppedBefore,
        calls: stack.map(({ call, site, step, previous }) => ({ call, site, step, previous })),
        shown: { depth, site: scopeSite, values: scope?.().map(valueOf) ?? [] },
      };
    },
  };
}

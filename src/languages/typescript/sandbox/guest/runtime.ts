import type { LIMITS } from '../../../../program/limits';
import type { Question } from '../../../../program/job';
import type { Hooks, OpenLoop } from '../../hooks';
import type { createConsole } from './console';
import type { OpenCall } from './inspector';
import type { Lazy } from './lazy';

export type Service =
  'beat' | 'print' | 'prompt' | 'halted' | 'thrown' | 'refuse' | 'exceed' | 'end';

export interface GuestConfig {
  /** A request is sent as its index in this list. */
  requests: string[];
  abilities: string[];
  seed: number;
  siteCount: number;
  breakpoints: number[];
  inspect?: Question;
  limits: typeof LIMITS;
  deepMark: string;
  /** With a number, the program makes no report of its place before that step. */
  quietUntil?: number;
}

/**
 * Sets up the globals and hooks, runs the program, and returns what to call once no promise is
 * left to settle. Runs inside the sandbox from its own text, so it can use nothing from outside.
 */
export function startProgram(
  host: (request: number, site: number, steps: number, ...args: unknown[]) => unknown,
  program: (hooks: Hooks) => void,
  config: GuestConfig,
  lazy: Lazy,
  makeConsole: typeof createConsole,
): () => void {
  /** Room for the controller and a few helpers around the deepest recursion allowed. */
  const maxCalls = config.limits.recursion + 50;
  const { stringify } = JSON;
  const { requests, quietUntil } = config;
  const BEAT = requests.indexOf('beat');

  let site = 0;
  let steps = 0;
  let nextBeat = quietUntil ?? 0;
  let depth = 0;
  let calls = 0;
  let over = false;
  let settled = false;
  let controllerDepth = 0;
  let failure: { error: unknown; site: number; stack?: OpenCall[] } | undefined;
  let openLoop: OpenLoop | null = null;
  const parked = { count: 0 };
  const callSites: number[] = [];
  /** By site: the most rounds after which a loop has ended. */
  const mostRounds = new Uint32Array(config.siteCount);
  /** 1 for a site not yet reached, 2 for a breakpoint. */
  const watched = new Uint8Array(config.siteCount).fill(quietUntil ? 0 : 1);
  for (const breakpoint of config.breakpoints) watched[breakpoint] = 2;

  const tell = (service: Service, ...args: unknown[]): unknown =>
    host(requests.indexOf(service), site, steps, ...args);

  const inspector =
    config.inspect &&
    lazy.createInspector()(config.inspect, (value) =>
      typeof value === 'function' || value === maze ? null : lazy.showValue()(value, true),
    );
  const stack = (): OpenCall[] | undefined =>
    inspector?.stack(depth, [...callSites.slice(0, depth), site]);

  /** The innermost loop that has gone round far more often than it ever did when it ended. */
  function endlessLoop(): OpenLoop | null {
    let loop = openLoop;
    while (loop && loop.rounds <= 2 * mostRounds[loop.site]! + 2) loop = loop.outer;
    return loop;
  }

  /** Says where the run stood, and spins until QuickJS's interrupt, which no `catch` can prevent. */
  function halt(calls?: OpenCall[]): never {
    nextBeat = 0;
    if (!over) {
      over = true;
      const loop = endlessLoop();
      const snapshot = inspector && stringify(inspector.describe(calls ?? stack()!));
      tell('halted', loop?.site, loop?.outer !== null, snapshot);
    }
    for (;;);
  }

  function checked(answer: unknown): unknown {
    return answer === null ? halt() : answer;
  }

  function beat(): void {
    if (watched[site] === 1) watched[site] = 0;
    nextBeat = checked(host(BEAT, site, steps)) as number;
  }

  const text = (value: unknown): string =>
    typeof value === 'object' || typeof value === 'function'
      ? lazy.showValue()(value, false)
      : String(value);
  const clipped = (line: string): string => line.slice(0, config.limits.consoleCharacters + 1);

  function thrown(error: unknown): unknown {
    if (!failure || failure.error !== error) failure = { error, site, stack: stack() };
    if (error instanceof Error && error.name === 'InternalError') {
      checked(tell('exceed', /stack|recursion/.test(error.message) ? 'nestedCalls' : 'memory'));
    }
    return error;
  }

  /** Blames the call that keeps coming back, and not a helper that happened to be on top. */
  function tooDeep(limit: 'recursion' | 'nestedCalls'): void {
    const recent = callSites.slice(depth - 100, depth);
    site = recent.findLast((caller, index) => recent.indexOf(caller) < index) ?? site;
    checked(tell('exceed', limit));
  }

  function fail(error: unknown): void {
    thrown(error);
    site = failure!.site;
    const [name, message] = error instanceof Error ? [error.name, error.message] : ['', error];
    tell('thrown', text(name).slice(0, 100), text(message).slice(0, 1000));
    halt(failure!.stack);
  }

  const maze: Record<string, unknown> = {};
  for (const name of config.abilities) {
    const request = requests.indexOf(name);
    maze[name] = (...args: unknown[]) => {
      // Spreading is slow in QuickJS, and most calls have nothing to spread.
      const answer = args.length ? host(request, site, steps, ...args) : host(request, site, steps);
      return answer === null ? halt() : answer;
    };
  }
  Object.assign(globalThis, {
    console: makeConsole((line) => checked(tell('print', clipped(line))), lazy),
    prompt: (question: unknown = '') => checked(tell('prompt', clipped(text(question)))),
  });

  let trampoline: Hooks['deep'] | undefined;
  const hooks: Hooks = {
    step(reached, scope) {
      site = reached;
      steps++;
      if (scope && inspector?.step(depth, site, steps, scope)) halt();
      if (steps >= nextBeat || watched[reached]) beat();
    },
    at(reached) {
      site = reached;
    },
    enter(weight) {
      callSites[depth++] = site;
      inspector?.enter(depth);
      calls += weight;
      if (calls > maxCalls) tooDeep('recursion');
      if (depth - parked.count > config.limits.nestedCalls) tooDeep('nestedCalls');
    },
    leave(weight) {
      calls -= weight;
      if (--depth > 0) site = callSites[depth]!;
    },
    loop: (at) => (openLoop = { site: at, rounds: 0, outer: openLoop }),
    endLoop(loop) {
      if (loop.rounds > mostRounds[loop.site]!) mostRounds[loop.site] = loop.rounds;
      openLoop = loop.outer;
    },
    thrown,
    deep: (body, self, args) =>
      (trampoline ??= lazy.createTrampoline()(config.deepMark, parked))(body, self, args),
    call:
      (callee, self) =>
      (...args) => [callee, self, args],
    maybe: (callee, self) => (self == null ? undefined : hooks.call(callee, self)),
    main(controller) {
      if (typeof controller !== 'function') {
        checked(tell('refuse', 'The default export must be a function that takes the maze.'));
      }
      const result = (controller as (maze: unknown) => unknown)(maze);
      // An async function has no frame of its own.
      controllerDepth = result instanceof Promise ? 0 : 1;
      Promise.resolve(result).then(() => (settled = true), fail);
    },
  };

  try {
    program(hooks);
  } catch (error) {
    fail(error);
  }
  return () => {
    if (!settled) tell('refuse', 'The program is waiting for a promise that nothing will finish.');
    else tell('end');
    if (inspector) halt(inspector.stack(controllerDepth, []));
  };
}

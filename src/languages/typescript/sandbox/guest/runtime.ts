import type { LIMITS } from '../../../../program/limits';
import type { Call, Question } from '../../../../program/job';
import type { Hooks, OpenLoop } from '../../hooks';
import type { createConsole } from './console';
import type { OpenCall } from './inspector';
import type { Lazy } from './lazy';

export type Service =
  | 'beat'
  | 'print'
  | 'prompt'
  | 'halted'
  | 'thrown'
  | 'refuse'
  | 'exceed'
  | 'calling'
  | 'missing'
  | 'returned'
  | 'end';

export interface GuestConfig {
  /** A request is sent as its index in this list. */
  requests: string[];
  abilities: string[];
  seed: number;
  siteCount: number;
  probeCount: number;
  call?: Call;
  forbidsEval?: boolean;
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
  // These are looked up before the program runs, since it may change any built-in.
  const codes = Object.fromEntries(requests.map((name, code) => [name, code])) as Record<
    Service,
    number
  >;
  const BEAT = codes.beat;
  const { apply } = Reflect;
  const call = config.call && { ...config.call, write: lazy.createResultWriter()(config.limits) };
  const offered = Object.create(null) as Record<string, unknown>;
  const passed = new Uint8Array(config.probeCount);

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
    host(codes[service], site, steps, ...args);

  /** It goes to the host without `tell`, whose spread the program could take over. */
  function passedProbes(): string {
    let list = '';
    for (let probe = 0; probe < config.probeCount; probe++) if (passed[probe]) list += `${probe} `;
    return list;
  }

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
      let open = '';
      for (let at = 0; at < depth; at++) open += `${callSites[at]} `;
      const isNested = loop?.outer !== null;
      host(codes.halted, site, steps, passedProbes(), loop?.site, isNested, snapshot, open);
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

  if (config.forbidsEval) {
    lazy.forbidEval()(() => {
      tell(
        'refuse',
        'This lesson looks at how your program is written, so it cannot run text as code.',
      );
      return halt();
    });
  }

  function report(result: unknown): void {
    const { json, isTooLarge } = call!.write(result);
    // The host shows plain data itself.
    const shown =
      json === undefined || result === undefined ? lazy.showValue()(result, false) : undefined;
    checked(host(codes.returned, site, steps, json, shown, isTooLarge));
  }

  /** Null if there is nothing to start: a program whose functions are called needs no controller. */
  function starter(exports: Record<string, unknown>): (() => unknown) | null {
    const name = call?.name ?? 'default';
    const found = offered[name] ?? exports[name];
    if (!call) {
      if (!(name in exports)) return null;
      for (const other in offered) if (offered[other] === found) return null;
    }
    if (typeof found === 'function') return found as () => unknown;
    if (call) site = 0;
    tell(call ? 'missing' : 'refuse', 'The default export must be a function that takes the maze.');
    return halt();
  }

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
    offer(name, value) {
      offered[name] = value;
    },
    main(exports) {
      if (call) checked(host(codes.calling, site, steps));
      const start = starter(exports);
      const result: unknown = start && apply(start, undefined, call ? call.args : [maze]);
      // An async function has no frame of its own.
      controllerDepth = !start || result instanceof Promise ? 0 : 1;
      const settle = (value: unknown): void => {
        if (call) report(value);
        settled = true;
      };
      if (call && !(result instanceof Promise)) settle(result);
      else Promise.resolve(result).then(settle).catch(fail);
    },
    passed,
    underWay: new Uint32Array(config.probeCount),
  };

  try {
    program(hooks);
  } catch (error) {
    fail(error);
  }
  return () => {
    if (!settled) tell('refuse', 'The program is waiting for a promise that nothing will finish.');
    else host(codes.end, site, steps, passedProbes());
    if (inspector) halt(inspector.stack(controllerDepth, []));
  };
}

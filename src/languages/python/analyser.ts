import { loadPythonFiles } from '#python-files';
import COLORS from 'color-name';
import { ABILITIES, ABILITY_NAMES } from '../../program/abilities';
import { LIMITS } from '../../program/limits';
import type { ReadFile } from '../language';
import { Interpreter, NOBODY } from './engine/interpreter';
import { resolveImport } from './imports';
import listed from './modules.json' with { type: 'json' };
import { snakeCase } from './names';

/** Calls a function of dory/analyser.py, which runs none of the program. `read` gives its files. */
export type Analyse = <Result>(name: string, args: unknown[], read?: ReadFile) => Result;

async function start(): Promise<Analyse> {
  const python = await Interpreter.start(await loadPythonFiles());
  const abilities = ABILITY_NAMES.map((name) => ({
    ...ABILITIES[name],
    name: snakeCase(name),
    camel: name,
    run: null,
  }));
  python.call(
    'dory.analyser',
    'prepare',
    abilities,
    [...listed.standard, ...listed.robots],
    Object.keys(COLORS),
    LIMITS.programBytes,
  );
  const ready = python.heap.copy();
  return (name, args, read = () => undefined) => {
    python.heap.restore(ready);
    python.listener = {
      ...NOBODY,
      ask(_, [importer, request]) {
        const path = resolveImport(String(importer), String(request), read);
        return path && [path, read(path)];
      },
    };
    return python.call('dory.analyser', name, ...args);
  };
}

let started: Promise<Analyse> | undefined;

/** The compiler and the reader share one interpreter. A failure to load is not kept. */
export function loadAnalyser(): Promise<Analyse> {
  started ??= start();
  started.catch(() => (started = undefined));
  return started;
}

import { compilerFor } from '../../../src/cli/compiler';
import { loadQuickJs } from '../../../src/cli/wasm';
import { serveGrading } from '../../../src/grading/grader';
import { sandboxesOn } from '../../../src/languages/parts';
import { startWorker, tools } from '../harness';

const wasm = loadQuickJs();
const parts = {
  compilerFor,
  sandboxFor: sandboxesOn({ quickjs: () => wasm }),
  startSandbox: startWorker,
};

/** The real grader, in this thread. It counts its workers, its runs and what the course compiles. */
export function jobFor(course) {
  const counts = { workers: 0, runs: [], compiled: [] };
  const compile = (source, options) => {
    counts.compiled.push(source.entry);
    return tools.compile(source, options);
  };
  function startGrader(receive) {
    counts.workers++;
    const serve = serveGrading(parts, receive);
    function send(request) {
      if (request.kind === 'judge') counts.runs.push(request.source);
      serve(request);
    }
    return { send, terminate() {} };
  }
  return {
    course,
    counts,
    workers: 1,
    startGrader,
    withTools: (use) => use({ ...tools, compile }),
  };
}

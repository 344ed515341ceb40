import type { DebuggerLine } from './highlight';

/** What is open on a workbench, where more than one of its panes needs to know. */
export class Panes {
  debugging = $state(false);
  /** Only the code and the maze show, large enough for a class to read. */
  projecting = $state(false);
  debuggerLine = $state.raw<DebuggerLine | null>(null);
}

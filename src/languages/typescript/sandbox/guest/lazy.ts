import { cloneValue } from './clone-value';
import { createCollator } from './collator';
import { drawTable } from './draw-table';
import { fillBlanks } from './fill-blanks';
import { forbidEval } from './forbid-eval';
import { createInspector } from './inspector';
import { showValue } from './show-value';
import { createTrampoline } from './trampoline';
import { writeDate } from './write-date';
import { writeNumber } from './write-number';
import { createResultWriter } from './write-result';

/** The parts that most programs never need. The sandbox compiles each only when one does. */
export const LAZY_PARTS = {
  cloneValue,
  createCollator,
  createInspector,
  createResultWriter,
  createTrampoline,
  drawTable,
  fillBlanks,
  forbidEval,
  showValue,
  writeDate,
  writeNumber,
};

export type Lazy = { [Name in keyof typeof LAZY_PARTS]: () => (typeof LAZY_PARTS)[Name] };

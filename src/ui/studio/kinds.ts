import type { Kind } from '../../course/lesson-kinds';

/** The kinds of task, as a teacher is offered them. */
export const KINDS: { kind: Kind; name: string; about: string }[] = [
  { kind: 'predict', name: 'Predict', about: 'Learners read a program, and say what it does.' },
  { kind: 'order', name: 'Order', about: 'Learners put the shuffled lines of a program in order.' },
  { kind: 'repair', name: 'Repair', about: 'Learners repair a program that has a bug.' },
  { kind: 'write', name: 'Write', about: 'Learners write a program.' },
];

import type { Exercise } from '../course/lesson';

export const EXERCISE_NAMES: Record<Exercise, string> = {
  predict: 'Predict',
  order: 'Order',
  repair: 'Repair',
  write: 'Write',
  draw: 'Draw',
};

import type { Language } from '../language';

export const typescript: Language = {
  id: 'typescript',
  mainFile: 'controller.ts',
  ending: '.ts',
  endings: ['.ts', '.js'],
};

import { getContext, setContext } from 'svelte';
import { NO_MAZE, type Lesson } from '../../course/lesson';
import type { Language } from '../../languages/language';
import type { Maze } from '../../maze/maze';
import { readMaze } from '../../maze/maze-text';
import type { Activity } from '../workbench/activity';

type OfLesson = 'abilities' | 'moveLimit' | 'starter' | 'game' | 'strict' | 'pictures';

/** What the pictures and examples in a text need of their lesson. */
export interface TextSetting extends Pick<Lesson, OfLesson> {
  language: Language;
  firstMaze(): Maze;
}

const KEY = Symbol();

/** For every text inside the component that calls it. */
export function setTextSetting(current: () => TextSetting): void {
  setContext(KEY, current);
}

/** Undefined for a text that is not a lesson's or the playground's. */
export function getTextSetting(): (() => TextSetting) | undefined {
  return getContext(KEY);
}

export function textSettingOf(activity: Activity): TextSetting {
  const { language, abilities, moveLimit, starter, mazes, lesson } = activity;
  const { game, strict, pictures } = lesson ?? {};
  const firstMaze = (): Maze => mazes[0]?.make() ?? readMaze(NO_MAZE);
  return { language, abilities, moveLimit, starter, game, strict, pictures, firstMaze };
}

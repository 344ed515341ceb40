import type { ImportedMaze } from './import-maze';

/** All that is lost where only the maze is kept: a lesson also has room for a goal and a generator. */
export function lostAsMaze({ lost, match = [], generator }: ImportedMaze): string[] {
  const judged = match.filter((aspect) => aspect !== 'position').join(' and ');
  const advice = 'Drop the file in the studio to make a lesson that';
  return [
    ...lost,
    ...(judged ? [`The goal for its ${judged} is no part of a maze. ${advice} checks it.`] : []),
    ...(generator ? [`Its random parts are fixed in this maze. ${advice} varies them.`] : []),
  ];
}

import { actionOf } from '../../src/engine/moves';
import { readMaze } from '../../src/maze/maze-text';
import { casesOf } from '../../src/course/lesson';
import { settingFor } from '../../src/course/verdict';
import { tools } from './harness';

const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** Lessons before this unit come before any choice or loop, so a fixed route may be their answer. */
const FIRST_UNIT = 'first-steps';

/** The lessons in which a learner writes code that has to work on more than what they are shown. */
export function needsGeneralAnswer(course, { id, settings, task }) {
  const { core, practice, challenge } = course.units.find((unit) => unit.id === FIRST_UNIT);
  const isFirst = [...core, ...practice, ...challenge].includes(id);
  return task.kind === 'program' && settings.kind !== 'order' && !settings.goal.calls && !isFirst;
}

function callOf(action, abilities) {
  if (action === null) return ['wait'];
  if (typeof action !== 'string') {
    const { kind, side, color } = action;
    if (kind === 'turn') return [`turn${capital(side)}`];
    return (
      { take: ['takeShell'], put: ['putShell'], build: ['buildWall', side] }[kind] ?? [kind, color]
    );
  }
  const named = `move${capital(action)}`;
  if (abilities.includes(named)) return [named];
  return abilities.includes('move') ? ['move', action] : ['forward'];
}

/** Lines that do and print just what the solution does on the first shown maze. */
export async function hardCoded(lesson, { language, solution }, print) {
  const source = { entry: language.mainFile, files: solution };
  const { program } = await tools.compile(source, { abilities: lesson.abilities });
  const { maze, input } = casesOf(lesson).find(({ shownAs }) => shownAs);
  const trace = await tools.run(program, settingFor(lesson, readMaze(maze), input));
  const printed = trace.output.split('\n').filter((line) => line && line !== 'Dory found Nemo!');
  const calls = [...trace.moves].map((it) => callOf(actionOf(it, trace.paints), lesson.abilities));
  return [
    ...calls.map(([name, word]) => `maze.${language.spell(name)}(${word ? `'${word}'` : ''})`),
    ...printed.map((line) => `${print}(${JSON.stringify(line)})`),
  ].join('\n');
}

// The names that Karel's and Reeborg's modules give a program.
import type { Entry } from './entries';

function action(name: string, summary: string, parameters = ''): Entry {
  return { name, signature: `(${parameters}) -> None`, summary };
}

function question(name: string, when: string, parameters = ''): Entry {
  return { name, signature: `(${parameters}) -> bool`, summary: `True if ${when}.` };
}

const MOVES = [
  action('move', 'Goes one square forwards. It is an error if the way is blocked.'),
  action('turn_left', 'Turns a quarter turn to the left.'),
];

const SIDES = { front: 'ahead', left: 'to the left', right: 'to the right' };
const COMPASS = { north: 'up', east: 'right', south: 'down', west: 'left' };
const COLORS =
  'BLACK BLUE CYAN DARK_GRAY GRAY GREEN LIGHT_GRAY MAGENTA ORANGE PINK RED WHITE YELLOW';

export const KAREL: Entry[] = [
  ...MOVES,
  action('put_beeper', 'Puts a beeper on this corner. It is an error if the bag is empty.'),
  action('pick_beeper', 'Picks up a beeper from this corner. It is an error if there is none.'),
  action('paint_corner', 'Paints this corner in a color such as RED.', 'color: str'),
  ...Object.entries(SIDES).flatMap(([side, way]) => [
    question(`${side}_is_clear`, `the way ${way} is clear`),
    question(`${side}_is_blocked`, `the way ${way} is blocked`),
  ]),
  question('beepers_present', 'there is a beeper on this corner'),
  question('no_beepers_present', 'there is no beeper on this corner'),
  question('beepers_in_bag', 'there is a beeper in the bag'),
  question('no_beepers_in_bag', 'the bag is empty'),
  ...Object.entries(COMPASS).flatMap(([point, way]) => [
    question(`facing_${point}`, `Karel faces ${point}, which is ${way} on the screen`),
    question(`not_facing_${point}`, `Karel does not face ${point}`),
  ]),
  question('corner_color_is', 'this corner is painted in that color', 'color: str'),
  question('random', 'a random event with the probability p, from 0 to 1, happens', 'p: float = …'),
  action('run_karel_program', 'Runs main() on the maze that is picked.', 'world: str = …'),
  ...COLORS.split(' ').map((name) => ({ name, summary: 'A color for paint_corner.' })),
  { name: 'BLANK', summary: 'The color of a corner that is not painted.' },
];

export const REEBORG: Entry[] = [
  ...MOVES,
  action('take', 'Takes an object from this square. It is an error if there is none.'),
  action('put', 'Puts an object on this square. It is an error if Reeborg carries none.'),
  action('build_wall', 'Builds a wall in front of Reeborg.'),
  action('done', 'Ends the program.'),
  action('think', 'Does nothing here: the timeline sets the speed.', 'milliseconds: int'),
  question('front_is_clear', 'the way ahead is clear'),
  question('right_is_clear', 'the way to the right is clear'),
  question('wall_in_front', 'there is a wall ahead'),
  question('wall_on_right', 'there is a wall to the right'),
  question('at_goal', 'Reeborg is on the goal'),
  question('is_facing_north', 'Reeborg faces north, which is up on the screen'),
  { name: 'object_here', signature: '()', summary: 'Tells if an object lies on this square.' },
  { name: 'carries_object', signature: '()', summary: 'Tells if Reeborg carries an object.' },
];

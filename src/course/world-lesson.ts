// Lessons made of Karel's and Reeborg's worlds.
import { goalOfEndWorld, startFileOf } from '../maze/end-world';
import type { ImportedMaze } from '../maze/import-maze';
import { InputError } from '../maze/input-error';
import { readMaze, writeMaze } from '../maze/maze-text';
import { tryReading } from '../maze/try-reading';
import { ABILITY_NAMES, type AbilityName } from '../program/abilities';
import { HEADING, SHELLS } from '../program/world-abilities';
import { emptyLesson, withoutDefaults } from './course-edits';
import type { LanguageId } from './lesson';
import { languagesIn, mazePathsIn, targetPathOf, under, type Files } from './lesson-source';
import { joinLessonText, splitLessonText, withSetting } from './lesson-text';
import { freeMazePath } from './maze-paths';
import { readSettings, type Settings } from './settings';
import type { WorldAspect } from './target';
import { teacherCodeIn, teacherFile } from './teacher-code';

/** In a lesson's folder: what its worlds had that it has not. It is never published. */
export const LOST_FILE = 'not-taken-over.md';

export interface World extends ImportedMaze {
  /** Of its file. */
  name: string;
  /** Set for an end world whose start is in the course already: the lesson, and the maze in it. */
  home?: { folder: string; path: string };
}

/** What is asked of a world that has no goal of its own. The solution then gives the target. */
const USUAL_MATCH: WorldAspect[] = ['shells', 'paint', 'position', 'facing'];

/** Without its ending, and with only the characters that a maze's name can have. */
export function stemOf(name: string): string {
  const stem = name.replace(/\.\w+$/, '').replace(/[^\p{L}\d _-]+/gu, ' ');
  return stem.replace(/^[ _-]+/, '').trim() || 'world';
}

export function titleOfWorld({ name }: World): string {
  const words = stemOf(name).replace(/[ _-]+/g, ' ');
  return words[0]!.toUpperCase() + words.slice(1).trimEnd();
}

/** In the open lesson, or else in the whole course. Undefined unless exactly one maze has the name. */
function homeOf(start: string, course: Files, folders: string[], open?: string): World['home'] {
  const homes = folders.flatMap((folder) =>
    mazePathsIn(under(course, `lessons/${folder}`))
      .filter((path) => path.endsWith(`/${stemOf(start)}.txt`))
      .map((path) => ({ folder, path })),
  );
  const near = homes.filter(({ folder }) => folder === open);
  return [near, homes].find(({ length }) => length === 1)?.[0];
}

/** Makes each NAME_end.w the target of its NAME.w, which is among `opened` or in one of `folders`. */
export function pairWorlds(
  opened: World[],
  course: Files,
  folders: string[],
  open?: string,
): { worlds: World[]; faults: string[] } {
  const worlds = new Map(opened.map((world) => [world.name.toLowerCase(), world]));
  const faults: string[] = [];
  for (const end of opened) {
    const startFile = startFileOf(end.name);
    if (!startFile) continue;
    const start = worlds.get(startFile.toLowerCase());
    const home = start ? undefined : homeOf(startFile, course, folders, open);
    const key = end.name.toLowerCase();
    if (!start && !home) {
      const alone = `It is taken as a start. If it is the end of ${startFile}, open the two together.`;
      worlds.set(key, { ...end, lost: [...end.lost, alone] });
      continue;
    }
    const pair = tryReading(() => {
      const maze = start?.maze ?? readMaze(course[`lessons/${home!.folder}/${home!.path}`]!);
      return { maze, ...goalOfEndWorld(maze, end.maze) };
    });
    worlds.delete(key);
    if (pair instanceof InputError) faults.push(`${end.name}: ${pair.message}`);
    else if (!start) worlds.set(key, { ...end, ...pair, home });
    else {
      const lost = [...new Set([...start.lost, ...end.lost])];
      worlds.set(startFile.toLowerCase(), { ...start, ...pair, lost });
    }
  }
  return { worlds: [...worlds.values()], faults };
}

const isKarels = ({ name }: World): boolean => /\.w$/i.test(name);

/** A Karel program in Python may call any of Karel's functions, whatever its world holds. */
function abilitiesFor(world: World, hasPython: boolean): string[] {
  const { maze, target = maze, match, generator } = world;
  const needsAll = hasPython && isKarels(world);
  const both = [maze, target];
  const hasShells =
    needsAll || both.some(({ shells, bag }) => shells ?? bag) || generator?.includes('shells');
  return [
    ...Object.keys(HEADING),
    ...(hasShells ? Object.keys(SHELLS) : []),
    ...(needsAll || both.some(({ paint }) => paint) ? ['paint', 'colorHere'] : []),
    ...(match?.includes('walls') ? ['buildWall'] : []),
    ...(maze.nemo ? ['isDone'] : []),
  ];
}

/** Abilities and parts of the goal are only ever added. */
function withSettingsFor(lesson: Files, world: World, usualMatch: WorldAspect[]): string {
  const parts = splitLessonText(lesson['lesson.md'] ?? '');
  const settings = readSettings(parts.frontMatter);
  const { abilities, goal } = settings;
  const needed = abilitiesFor(world, languagesIn(lesson, settings).includes('python'));
  const isOffered = (name: AbilityName): boolean =>
    abilities.includes(name) || needed.includes(name);
  const match = [...new Set([...goal.match, ...(world.match ?? usualMatch)])];
  const changes: Partial<Settings> = {
    ...(needed.some((name) => !abilities.includes(name as AbilityName)) && {
      abilities: ABILITY_NAMES.filter(isOffered),
    }),
    ...(match.length > goal.match.length && { goal: { ...goal, match } }),
  };
  const frontMatter = Object.entries(changes).reduce(
    (yaml, [key, value]) => withSetting(yaml, key, withoutDefaults(key, value)),
    parts.frontMatter,
  );
  return joinLessonText({ ...parts, frontMatter });
}

/** Only an end world with a `home` replaces anything: the target there. Throws InputError. */
export function withWorld(lesson: Files, world: World, usualMatch: WorldAspect[] = []): Files {
  const files = { ...lesson };
  const lost = [...world.lost];
  const path = world.home?.path ?? freeMazePath(files, 'mazes', stemOf(world.name));
  if (!world.home) files[path] = writeMaze(world.maze);
  if (world.target) files[targetPathOf(path)] = writeMaze(world.target);
  const isPython = 'solution.py' in files && !('solution.ts' in files);
  const { language } = teacherCodeIn(files, 'generator') ?? {
    language: isPython ? 'python' : undefined,
  };
  const generator = language === 'python' ? world.pythonGenerator : world.generator;
  const file = teacherFile('generator', { language });
  if (generator && (files[file] ??= generator) !== generator)
    lost.push(`Its random parts are fixed, because the lesson has a ${file} already.`);
  if (lost.length > 0) {
    const lines = lost.map((sentence) => `- ${world.name}: ${sentence}\n`);
    files[LOST_FILE] = (files[LOST_FILE] ?? '') + lines.join('');
  }
  return { ...files, 'lesson.md': withSettingsFor(files, world, usualMatch) };
}

/** A lesson that lacks only its text and its solution. */
export function lessonOfWorlds(worlds: World[], languages?: LanguageId[]): Files {
  const usual = worlds.some(({ match }) => match) ? [] : USUAL_MATCH;
  const empty = emptyLesson('abilities: []\nstrict: true\n', 'Say here what Dory must do.', {
    languages,
    robot: worlds.some(isKarels) ? 'karel' : 'reeborg',
  });
  return worlds.reduce((lesson, world) => withWorld(lesson, world, usual), empty);
}

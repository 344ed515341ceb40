import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { RIVAL_KINDS } from '../engine/rivals';
import { LANGUAGES } from '../languages';
import { GENERATORS } from '../maze/generate';
import { InputError } from '../maze/input-error';
import { EXIT, plain } from './report';

function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${most}.`);
  };
}

function positiveNumber(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0, such as 20 or 7.5.');
}

/** `NAME=VALUE`, where the value may hold another `=`. */
function pair(text: string, example: string): [name: string, value: string] {
  const [, name, value] = /^\s*([^=]+?)\s*=\s*(.+?)\s*$/.exec(text) ?? [];
  if (name && value) return [name, value];
  throw new InvalidArgumentError(`Write it as ${example}.`);
}

function weights(text: string): [name: string, weight: number][] {
  return text.split(',').map((each) => {
    const [name, weight] = pair(each, 'dodge=2,while=0.5');
    return [name, weight === '0' ? 0 : positiveNumber(weight)];
  });
}

const dory = new Command('dory')
  .description("Dory's Maze: write a controller, and watch Dory find Nemo.")
  .version(version)
  .option('--course <dir-or-zip>', 'use the course in this folder or zip, not the built-in one')
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();

/** It gives the exit code, or nothing for success. */
type Action = (...args: unknown[]) => Promise<number | undefined>;

/** The action is in commands/NAME.ts. Only the one that is used is loaded, to keep the start short. */
function command(usage: string, description: string, example: string): Command {
  return dory
    .command(usage)
    .description(description)
    .addHelpText('after', `\nExample:\n  ${example}`)
    .action(async function (this: Command) {
      const file = (await import(`./commands/${this.name()}.ts`)) as { default: Action };
      process.exitCode = await file.default(...this.processedArgs, this.optsWithGlobals());
    });
}

function languageOption(description: string): Option {
  return new Option('--language <name>', description).choices(LANGUAGES.map(({ id }) => id));
}

const JSON_OPTION = ['--json', 'print one JSON value and nothing else'] as const;

command('serve', 'serve the app on this computer', 'dory serve --port 8080')
  .option('--port <n>', 'the port; 0 picks a free one', wholeNumberUpTo(65_535), 4173)
  .option('--open', 'open it in the browser');

command(
  'run <file>',
  'run a controller; standard input feeds prompt()',
  'dory run controller.ts --maze hardMaze.txt --draw',
)
  .option('--maze <file>', "a maze file, or the name of one of the course's mazes")
  .option('--seed <n>', 'the seed of Math.random and Date', wholeNumberUpTo(2 ** 32 - 1), 1)
  .option(
    '--level <n>',
    'play a chase at this level; 1 in a maze with hunters, 0 for none',
    wholeNumberUpTo(99),
  )
  .addOption(
    new Option('--rival <kind>', 'race this turtle').choices(RIVAL_KINDS).conflicts('level'),
  )
  .option('--strict', 'end the run at a bump, or at a take or put that fails')
  .option('--draw', 'draw the maze whenever Dory has moved')
  .option(...JSON_OPTION);

command(
  'check <lesson> <file>',
  "judge an answer, as the page's Check does",
  'dory check find-nemo controller.ts',
).option(...JSON_OPTION);

command(
  'verify [lessons...]',
  'prove that every lesson, or each one named, is sound',
  'dory verify --course my-course',
)
  .addOption(languageOption('prove only this language'))
  .option(...JSON_OPTION);

command(
  'maze <file>',
  'read a maze in any known format; describe or convert it',
  'dory maze old.txt --legend C=dory,H=nemo,Y=shark --out worksheet.svg',
)
  .option('--legend <symbol=role,...>', "what the file's symbols stand for")
  .option('--dory <row,col>', "Dory's square, counted from 0 at the top left")
  .option('--nemo <row,col>', "Nemo's square")
  .option('--size <COLUMNSxROWS>', 'of the maze in a picture whose grid is not found')
  .option('--out <file>', 'write the maze as .txt, .svg or .png')
  .option(...JSON_OPTION);

command(
  'generate <kind>',
  `print a new maze: ${Object.keys(GENERATORS).join(', ')}`,
  'dory generate prim --size 21x15 --seed 7 > maze.txt',
)
  .option('--size <WxH>', 'width and height, in squares', '21x15')
  .option('--seed <n>', 'the same seed gives the same maze', wholeNumberUpTo(2 ** 32 - 1), 1);

command(
  'init <folder-or-zip>',
  'start a course from a copy of the built-in one',
  'dory init my-course',
)
  .addOption(languageOption('copy only this language'))
  .option(...JSON_OPTION);

command(
  'build',
  'write the course as a static site, without solutions',
  'dory build --course my-course --out site',
)
  .option('--out <dir>', 'where to write it; with --scorm this may be a .zip file', 'site')
  .option('--scorm', 'write a SCORM 1.2 zip that reports score and progress')
  .option(...JSON_OPTION);

command(
  'grade <lessons> <folder-or-zip>',
  "grade a class on one lesson, several joined by commas, a unit or all, from a folder or an LMS's download",
  'dory grade find-nemo submissions.zip --out results --gradebook grades-export.csv',
)
  .option('--out <dir>', 'where to write grades.csv, report.html and the feedback', 'results')
  .option('--gradebook <file>', 'your exported gradebook, to get back with the scores filled in')
  .option('--column <name>', "the gradebook's column to fill")
  .option(
    '--out-of <points>',
    'what that column is worth, if the gradebook does not say',
    positiveNumber,
  )
  .option('--allow-lower', 'replace a grade in the gradebook even with a lower one')
  .option('--late-penalty <points>', 'taken from the 100 of late work', wholeNumberUpTo(100))
  .option(
    '--due <time>',
    'such as 2026-10-05T23:59, for a download that gives times and no late marks',
  )
  .option('--table <file>', 'a .dory-class file, to merge this download into')
  .addOption(
    new Option(
      '--counts <which>',
      "which of a student's attempts counts; at first the latest",
    ).choices(['best', 'latest']),
  )
  .option('--weights <list>', 'such as dodge=2,while=0.5; by lesson or by unit', weights)
  .option('--for <lesson>', 'the lesson of programs that do not say which they are for')
  .option('--fill <what>', 'what the gradebook gets: lessons, total, or the id of one lesson')
  .option(
    '--place <lesson=column>',
    'where one lesson goes in the gradebook: a column, new or none; it can be repeated',
    (text, earlier: string[][] = []) => [...earlier, pair(text, 'dodge=Homework 3')],
  )
  .option(...JSON_OPTION);

command(
  'gradescope <lesson>',
  'write an autograder to upload to Gradescope',
  'dory gradescope find-nemo --out autograder.zip',
)
  .option('--out <file>', 'the zip to write', 'autograder.zip')
  .option(...JSON_OPTION);

command(
  'streets <file>',
  'turn the streets of an .osm file into a town for the chase',
  'dory streets my-town.osm --out my-town.json',
)
  .requiredOption('--out <file>', 'a .json town, or with a .txt name just its grid')
  .option(...JSON_OPTION);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());

try {
  await dory.parseAsync();
} catch (error) {
  if (error instanceof InputError) {
    console.error(plain(error.message));
    const { UnsoundLesson } = await import('../course/lesson-fault');
    process.exitCode = error instanceof UnsoundLesson ? EXIT.failed : EXIT.wrongCall;
  } else if (!(error instanceof CommanderError)) throw error;
  else if (error.exitCode !== 0) process.exitCode = EXIT.wrongCall;
}

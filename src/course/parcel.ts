import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { InputError } from '../maze/input-error';
import { readMaze } from '../maze/maze-text';
import { CODE_ENDINGS, DEFAULT_LANGUAGE, languageOf, LANGUAGES } from '../languages';
import {
  hasLaterLanguage,
  holdsBack,
  isLaterAbility,
  isLaterCourse,
  isLaterLesson,
  isLaterMaze,
} from './first-format';
import { inflateUpTo } from './inflate';
import {
  answerFor,
  joinLanguages,
  languagesOf,
  mainFileOf,
  plainLessonsOf,
  type Lesson,
} from './lesson';
import {
  abilities,
  distinct,
  files,
  isFileName,
  lessonSchema,
  mazes,
  namedMaze,
  writtenCall,
} from './lesson-schema';
import { overlayOf, withOverlay } from './overlay';
import { z } from './read-yaml';
import { courseId, hiddenPages, languageIds, opening } from './schemas';

/** A packed parcel starts with its format's version and a dot. */
const PARCEL_FORMAT = 5;
export const MAX_LINK_LENGTH = 8000;
export const MAX_PARCEL_BYTES = 20_000_000;

const lesson = lessonSchema.refine(({ task, starter, mazes, calls, language }) => {
  const { what, mainFile } = answerFor(task.kind, language);
  return what === 'maze'
    ? readMaze(starter[mainFile] ?? '')
    : mainFile in starter && (mazes.length > 0 || calls || what === 'prediction');
});

/** Each of its `others` travels as an overlay on the first. */
const lessonInLanguages = z
  .looseObject({
    others: z
      .array(z.unknown())
      .max(LANGUAGES.length - 1)
      .default([]),
  })
  .transform(({ others, ...first }): unknown => [
    first,
    ...others.map((it) => withOverlay(first, it)),
  ])
  .pipe(z.array(lesson))
  .transform(joinLanguages)
  .refine(
    (all) => distinct(languagesOf(all)) && (all.others ?? []).every(({ id }) => id === all.id),
  );

const work = z
  .object({
    title: z.string(),
    /** The lesson's id, if it is from one. */
    lesson: z.string().nullable(),
    /** The lesson as the learner had it. With `cutFrom`, the digest of the whole, it is only a part. */
    copy: z.object({ lesson, cutFrom: z.string().optional() }).optional(),
    abilities,
    files,
    /** Null in a lesson of calls, and where the answer is a maze, which is then among the files. */
    maze: namedMaze.nullable(),
    seed: z.int().min(0),
    /** The lines that were typed in the last run. */
    input: z.array(z.string()).default([]),
    /** What Check said of these very files. */
    verdict: z.object({ passed: z.boolean(), score: z.number(), message: z.string() }).optional(),
    /** The sender had it from someone else, and has changed it. */
    isEdited: z.boolean().optional(),
    /** The call that was run last, in place of a maze. */
    call: writtenCall.optional(),
  })
  .refine(({ copy, files, maze }) => {
    const mainFiles = copy ? [mainFileOf(copy.lesson)] : LANGUAGES.map(({ mainFile }) => mainFile);
    const needsNoMaze = copy && (copy.lesson.task.kind !== 'program' || copy.lesson.calls);
    return mainFiles.some((name) => name in files) && (maze || needsNoMaze);
  });

const ids = z.array(z.string());
const unit = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  core: ids,
  practice: ids,
  challenge: ids,
  opens: opening.optional(),
});

const course = z.object({
  id: courseId,
  title: z.string(),
  lessons: z.array(lessonInLanguages).refine((all) => distinct(all.map(({ id }) => id))),
  mazes,
  languages: languageIds.optional(),
  units: z.array(unit).optional(),
  hide: hiddenPages.optional(),
});

const parcel = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('maze'), maze: namedMaze }),
  z.object({ kind: z.literal('course'), course }),
  z.object({ kind: z.literal('work'), work }),
]);

/** A learner's code as it stands, with what is needed to see the same run. */
export type SharedWork = z.output<typeof work>;
/** What travels in a link, or in a .dory file where a link would be too long. */
export type Parcel = z.output<typeof parcel>;

const TOO_LARGE = 'A link or a .dory file can unpack to at most 20 MB, and this one is larger.';

function checkFileNames(own: Record<string, string>, title: string): void {
  const refused = Object.keys(own).find((name) => !isFileName(name));
  if (refused === undefined) return;
  throw new InputError(
    `The file "${refused}" in "${title}" cannot go in a link or a .dory file. Remove it, or give it a name such as notes.txt, ending in ${CODE_ENDINGS.join(', ')} or .txt.`,
  );
}

/** As it would come out of a parcel, with its fields in that order. One that cannot, is as it was. */
export function asUnpacked(original: Lesson): Lesson {
  return lesson.safeParse(original).data ?? original;
}

/** The earliest format that holds all of it, so that as many sites as can be will open it. */
function formatOf(contents: Parcel): number {
  if (contents.kind === 'maze') return isLaterMaze(contents.maze.text) ? 3 : 1;
  if (contents.kind === 'course') {
    if (holdsBack(contents.course)) return PARCEL_FORMAT;
    if (hasLaterLanguage(contents.course)) return 4;
    return isLaterCourse(contents.course) ? 3 : 1;
  }
  const { copy, maze, call, abilities, files } = contents.work;
  const hasOtherFiles = Object.keys(files).some((name) => languageOf(name) !== DEFAULT_LANGUAGE);
  if (hasOtherFiles || (copy && hasLaterLanguage({ lessons: [copy.lesson] }))) return 4;
  const isLater = call || (copy && isLaterLesson(copy.lesson)) || (maze && isLaterMaze(maze.text));
  return isLater || abilities.some(isLaterAbility) ? 3 : 2;
}

function withOverlays(contents: Parcel): unknown {
  if (contents.kind !== 'course') return contents;
  const lessons = contents.course.lessons.map(({ others, ...first }) => ({
    ...first,
    others: others?.map((other) => overlayOf(first, other)),
  }));
  return { ...contents, course: { ...contents.course, lessons } };
}

/** Text that is safe in an address. Throws InputError. */
export function packParcel(contents: Parcel): string {
  if (contents.kind === 'work') {
    const { files, copy, title } = contents.work;
    checkFileNames({ ...copy?.lesson.starter, ...files }, title);
  }
  if (contents.kind === 'course')
    for (const { starter, title } of contents.course.lessons.flatMap(plainLessonsOf))
      checkFileNames(starter, title);
  const json = strToU8(JSON.stringify(withOverlays(contents)));
  if (json.length > MAX_PARCEL_BYTES) throw new InputError(TOO_LARGE);
  const base64 = btoa(strFromU8(deflateSync(json, { level: 9 }), true));
  return `${formatOf(contents)}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Anyone can write a link, so all of it is checked before any of it is used. */
export function unpackParcel(packed: string): Parcel {
  const [, format, base64 = ''] = /^\s*(\d+)\.([\w-]*)/.exec(packed) ?? [];
  if (Number(format) > PARCEL_FORMAT) {
    throw new InputError('This was made with a newer version of the app than this site has.');
  }
  try {
    const bytes = strToU8(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), true);
    const json = inflateUpTo(bytes, MAX_PARCEL_BYTES);
    if (!json) throw new InputError(TOO_LARGE);
    return parcel.parse(JSON.parse(strFromU8(json)));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      'This link or file is damaged or cut short. Ask for it again, and copy all of it.',
    );
  }
}

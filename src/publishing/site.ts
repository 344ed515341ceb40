// What a course's site is made of. The command reads the app from disk, and the studio from its host.
import { strToU8, zipSync } from 'fflate';
import {
  indexOfCourse,
  LANGUAGE_IDS,
  languageOfLesson,
  languageWithId,
  lessonFile,
  plainLessonsOf,
  type CourseIndex,
  type LanguageId,
  type MapServices,
  type PublishedCourse,
} from '../course/lesson';
import { scormManifest } from './scorm-manifest';
import { urlOf } from './url-of';

/** Bytes by path. */
export type SiteFiles = Map<string, Uint8Array>;

export interface AppFile {
  path: string;
  size: number;
  /** SHA-256, in hex. */
  hash: string;
}

/** One version of the built app, in all its languages and with no course. */
export interface App {
  /** All but the two below. */
  files: AppFile[];
  /** The text of index.html, which cannot be fetched as it was built: many hosts add to it. */
  page: string;
  /** Its script, without the list of files to keep. */
  serviceWorker: string;
}

export interface SiteOrder {
  kind: 'site' | 'scorm';
  course: PublishedCourse;
  services: MapServices;
}

/** Where every site has its `App`, so that its studio can make another site. */
export const APP_FILE = 'app.json';
export const PAGE_FILE = 'index.html';
export const SERVICE_WORKER = 'service-worker.js';
export const COURSE_INDEX = 'course/index.json';

export const jsonFile = (value: unknown): Uint8Array => strToU8(JSON.stringify(value));

export async function hashOfFile(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The files that the app loads a course from. */
export function courseFiles(
  course: PublishedCourse,
  site: Pick<CourseIndex, 'services' | 'edition' | 'carries'>,
): SiteFiles {
  const lessons = course.lessons
    .flatMap(plainLessonsOf)
    .map((lesson) => [lessonFile(lesson.id, languageOfLesson(lesson)), jsonFile(lesson)] as const);
  return new Map([...lessons, [COURSE_INDEX, jsonFile({ ...indexOfCourse(course), ...site })]]);
}

/** Those in which learners write, and those of the lessons' own checks. */
export function languagesToCarry(course: PublishedCourse): LanguageId[] {
  const checks = course.lessons
    .flatMap(plainLessonsOf)
    .flatMap(({ check }) => (check ? languageWithId(check.language).id : []));
  const used = [...indexOfCourse(course).languages, ...checks];
  return LANGUAGE_IDS.filter((id) => used.includes(id));
}

/** A real map and the formatters are large and seldom needed, so they are kept only once used. */
const NOT_FETCHED_AHEAD = /^assets\/.*(maplibre|-formatter-|ruff_wasm)|^notices/i;

/** The script that keeps these files for use offline. It changes whenever one of them does. */
export async function serviceWorkerFor(files: SiteFiles, script: string): Promise<Uint8Array> {
  const entries = [...files]
    .filter(([path]) => !NOT_FETCHED_AHEAD.test(path))
    .map(async ([path, bytes]) => ({
      url: urlOf(path),
      // An asset's name holds its hash, so the copy that the browser has just fetched will do.
      revision: path.startsWith('assets/') ? null : await hashOfFile(bytes),
    }));
  return strToU8(`self.SITE_FILES = ${JSON.stringify(await Promise.all(entries))};\n${script}`);
}

/** `read` gives the bytes of the app's files, in the order in which it is asked for them. */
export async function siteFiles(
  { kind, course, services }: SiteOrder,
  app: App,
  read: (files: AppFile[]) => Uint8Array[] | Promise<Uint8Array[]>,
): Promise<SiteFiles> {
  const carries = languagesToCarry(course);
  const leftOut = LANGUAGE_IDS.filter((id) => !carries.includes(id));
  const wanted = app.files.filter(
    ({ path }) => !leftOut.some((id) => path.startsWith(`assets/${id}/`)),
  );
  const bytes = await read(wanted);
  const files: SiteFiles = new Map([
    [PAGE_FILE, strToU8(app.page)],
    [APP_FILE, jsonFile(app)],
    ...wanted.map(({ path }, index) => [path, bytes[index]!] as const),
    ...courseFiles(course, { services, carries, ...(kind === 'scorm' && { edition: kind }) }),
  ]);
  if (kind === 'site')
    return files.set(SERVICE_WORKER, await serviceWorkerFor(files, app.serviceWorker));
  return new Map([['imsmanifest.xml', scormManifest(course, [...files.keys()])], ...files]);
}

export function zipSite(files: SiteFiles): Uint8Array {
  return zipSync(Object.fromEntries(files));
}

import { basename, resolve } from 'node:path';
import { toFileBytes, zipFiles } from '../../course/archive';
import { COURSE_FILE, newCourseFile } from '../../course/course-file';
import { type CourseSource } from '../../course/course-source';
import type { LanguageId } from '../../course/lesson';
import { under, type Files } from '../../course/lesson-source';
import { withSetting } from '../../course/lesson-text';
import { withOnlyLanguage } from '../../course/only-languages';
import { InputError } from '../../maze/input-error';
import { projectFiles } from '../../languages/typescript/editor/typings';
import { openCourse } from '../course-folder';
import { courseInputs } from '../output/inputs';
import { visibleFiles } from '../output/on-disk';
import { fileWriter, folderWriter } from '../output/writer';
import { pythonProjectFiles } from '../python-stub';
import { printResult, type CommonOptions } from '../report';

const ZIP = /\.zip$/i;

function courseWriter(path: string, original?: string): (files: Files) => void {
  const job = { command: 'init', inputs: courseInputs(original), isGift: true };
  if (ZIP.test(path)) {
    const write = fileWriter(path, job);
    return (files) => write(zipFiles(files));
  }
  const write = folderWriter(path, {
    ...job,
    expected: [COURSE_FILE],
    inspect(folder) {
      if (!visibleFiles(folder).next().done)
        throw new InputError(`${path} is in use. Start a course in a new or empty folder.`);
    },
  });
  return (files) =>
    write(new Map(Object.entries(files).map(([name, text]) => [name, toFileBytes(name, text)])));
}

function filesIn(course: CourseSource, language: LanguageId): Files {
  const lessons = course.lessonFolders.flatMap((folder) => {
    if (!course.languagesOf(folder).includes(language))
      throw new InputError(`${folder} is not offered in ${language}. Leave out --language.`);
    const files = under(course.files, `lessons/${folder}`);
    const own = course.isIncluded(folder) ? files : withOnlyLanguage(folder, files, language);
    return Object.entries(own).map(([path, text]) => [`lessons/${folder}/${path}`, text]);
  });
  const rest = Object.entries(course.files).filter(([path]) => !path.startsWith('lessons/'));
  return Object.fromEntries([...rest, ...lessons]);
}

export default async function init(
  path: string,
  options: CommonOptions & { language?: LanguageId },
): Promise<void> {
  const write = courseWriter(path, options.course);
  const { language } = options;
  const course = await openCourse(options.course);
  // The built-in course's list would make a teacher write each new lesson in both languages.
  const languages = language ? [language] : options.course ? course.languages : undefined;
  const has = (id: LanguageId): boolean => languages?.includes(id) ?? true;
  const settings = newCourseFile(basename(resolve(path)).replace(ZIP, ''), languages);
  write({
    ...(language ? filesIn(course, language) : course.files),
    [COURSE_FILE]: Object.entries({ known: course.known, hide: course.hide })
      .filter(([, list]) => list.length > 0)
      .reduce((text, [key, list]) => withSetting(text, key, list), settings),
    ...(has('typescript') && projectFiles()),
    ...(has('python') && pythonProjectFiles()),
  });
  const next = `See it with: dory serve --course "${path}"`;
  printResult(options, { path }, `Started a course in ${path}. ${next}`);
}

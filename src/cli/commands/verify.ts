import type { LanguageId } from '../../course/lesson';
import { describeLessonFault } from '../../course/lesson-fault';
import { lessonIdOf } from '../../course/lesson-source';
import { openCourse } from '../course-folder';
import { EXIT, plain, printJson, type CommonOptions } from '../report';
import { withTools } from '../tools';

export default async function verify(
  names: string[],
  options: CommonOptions & { language?: LanguageId },
): Promise<number> {
  const course = await openCourse(options.course);
  const results: { lesson: string; faults: string[] }[] = [];
  await withTools(async (tools) => {
    for (const name of names.length > 0 ? names : course.lessonFolders) {
      const folder = course.folderOf(name);
      const faults = (await course.verify(folder, tools, options.language)).map(
        describeLessonFault,
      );
      results.push({ lesson: lessonIdOf(folder), faults });
      if (options.json) continue;
      console.log(
        `${faults.length > 0 ? 'FAILED' : 'ok    '} ${folder}${course.isIncluded(folder) ? ' (built-in)' : ''}`,
      );
      for (const fault of faults) console.log(plain(fault.trimEnd().replace(/^/gm, '       ')));
    }
  });
  if (options.json) printJson(results);
  return results.some(({ faults }) => faults.length > 0) ? EXIT.failed : EXIT.success;
}

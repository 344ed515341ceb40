import type { CourseSource } from '../../course/course-source';
import type { LanguageId } from '../../course/lesson';
import { describeLessonFault } from '../../course/lesson-fault';
import { lessonIdOf } from '../../course/lesson-source';
import { lessonsOfUnit, unitOf } from '../../course/units';
import { openCourse } from '../course-folder';
import { EXIT, plain, printJson, type CommonOptions } from '../report';
import { withTools } from '../tools';

/** A teacher may well delete a lesson or keep one outside the units, so neither is a fault. */
function notesOn({ units, lessonFolders, teachings, assumed, known }: CourseSource): string[] {
  const needed = teachings.flatMap(({ needs }) => needs);
  const untaught = assumed.filter((thing) => needed.includes(thing) && !known.includes(thing));
  const ids = lessonFolders.map(lessonIdOf);
  const loose = units.length > 0 ? ids.filter((id) => !unitOf(id, units)) : [];
  return [
    ...units.flatMap((unit) => {
      const gone = lessonsOfUnit(unit).filter((id) => !ids.includes(id));
      return gone.length > 0
        ? `${unit.path} lists what is not in lessons/: ${gone.join(', ')}.`
        : [];
    }),
    ...(loose.length > 0 ? [`In no unit, and so at the end: ${loose.join(', ')}.`] : []),
    ...(untaught.length > 0
      ? [
          `No lesson here teaches these, so the class is taken to know them: ${untaught.join('; ')}.`,
        ]
      : []),
  ];
}

export default async function verify(
  names: string[],
  options: CommonOptions & { language?: LanguageId },
): Promise<number> {
  const course = await openCourse(options.course, options.course !== undefined);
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
  else if (names.length === 0) for (const note of notesOn(course)) console.error(plain(note));
  return results.some(({ faults }) => faults.length > 0) ? EXIT.failed : EXIT.success;
}

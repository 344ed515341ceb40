import { strToU8 } from 'fflate';
import type { PublishedCourse } from '../course/lesson';
import { MAX_SUSPEND_DATA, toSuspendData } from '../course/progress';
import { escapeMarkup } from '../grading/report/html';
import { InputError } from '../maze/input-error';
import { urlOf } from './url-of';

function manifestOf({ id, title }: PublishedCourse, paths: string[]): string {
  const name = escapeMarkup(title.slice(0, 200).replace(/\p{Cc}/gu, ' '));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="dorys-maze-${id.replace(/[^\w-]/g, '_')}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="lessons" identifierref="site">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="site" type="webcontent" adlcp:scormtype="sco" href="index.html">
${paths.map((path) => `      <file href="${escapeMarkup(urlOf(path))}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

/** Of a SCORM 1.2 package with these files, in which the whole course is one activity. */
export function scormManifest(course: PublishedCourse, paths: string[]): Uint8Array {
  const longest = course.lessons.map(({ id }) => ({ lesson: id, passed: true, bestScore: 99.99 }));
  if (toSuspendData(longest).length > MAX_SUSPEND_DATA) {
    throw new InputError(
      'SCORM 1.2 keeps 4,096 characters of progress, too few for so many lessons. Split the course.',
    );
  }
  return strToU8(manifestOf(course, paths));
}

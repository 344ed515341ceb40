import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CourseFolder, SITE } from './course-folder';
import { publishCourse } from './publish';

for (const [path, json] of await publishCourse(new CourseFolder())) {
  mkdirSync(dirname(join(SITE, path)), { recursive: true });
  writeFileSync(join(SITE, path), json);
}

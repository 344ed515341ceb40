import { join } from 'node:path';
import { BUILT_IN_FILE, EXAMPLES_FILE } from '../course/lesson';
import { openCourse, PACKAGE_ROOT, SITE } from './course-folder';
import {
  appFiles,
  courseFiles,
  jsonFile,
  publishCourse,
  serviceWorkerFor,
  writeFiles,
} from './site-files';

const source = await openCourse();
const course = await publishCourse(source);
const examples = await openCourse(join(PACKAGE_ROOT, 'examples'));
const files = courseFiles(course, source, 'stock')
  .set(BUILT_IN_FILE, jsonFile(course))
  .set(EXAMPLES_FILE, jsonFile(examples.files));
writeFiles(SITE, new Map([...files, ...serviceWorkerFor(new Map([...appFiles(), ...files]))]));

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BUILT_IN_FILE, EXAMPLES_FILE, UNITS_FILE } from '../course/lesson';
import { unitPathsIn } from '../course/unit-source';
import { openCourse, SITE } from './course-folder';
import { PACKAGE_ROOT } from './files';
import {
  appFiles,
  courseFiles,
  jsonFile,
  publishCourse,
  SERVICE_WORKER,
  serviceWorkerFor,
} from './site-files';

const source = await openCourse();
const course = await publishCourse(source);
const examples = await openCourse(join(PACKAGE_ROOT, 'examples'));
const units = unitPathsIn(source.files).map((path) => [path, source.files[path]]);
const files = courseFiles(course, source, 'stock')
  .set(BUILT_IN_FILE, jsonFile(course))
  .set(EXAMPLES_FILE, jsonFile(examples.files))
  .set(UNITS_FILE, jsonFile(Object.fromEntries(units)));
files.set(SERVICE_WORKER, serviceWorkerFor(new Map([...appFiles(), ...files])));

// This is a step of the build, which has just emptied the folder, so no file of a user's is there.
for (const [path, bytes] of files) {
  mkdirSync(dirname(join(SITE, path)), { recursive: true });
  writeFileSync(join(SITE, path), bytes);
}

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BUILT_IN_FILE, EXAMPLES_FILE, UNITS_FILE } from '../course/lesson';
import { unitPathsIn } from '../course/unit-source';
import {
  APP_FILE,
  courseFiles,
  jsonFile,
  PAGE_FILE,
  SERVICE_WORKER,
  serviceWorkerFor,
  type SiteFiles,
} from '../publishing/site';
import { openCourse, SITE } from './course-folder';
import { PACKAGE_ROOT } from './files';
import { publishCourse, readApp } from './site-files';

// This is a step of the build, which has just emptied the folder, so no file of a user's is there.
function write(files: SiteFiles): void {
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(SITE, path)), { recursive: true });
    writeFileSync(join(SITE, path), bytes);
  }
}

const source = await openCourse();
const course = await publishCourse(source);
const examples = await openCourse(join(PACKAGE_ROOT, 'examples'));
const units = unitPathsIn(source.files).map((path) => [path, source.files[path]]);
// Every site gets this file, so it is written before the app's files are listed.
write(new Map([[BUILT_IN_FILE, jsonFile(course)]]));
const { app, bytes } = readApp();
const files = courseFiles(course, { services: source.services, edition: 'stock' })
  .set(PAGE_FILE, Buffer.from(app.page))
  .set(APP_FILE, jsonFile(app))
  .set(EXAMPLES_FILE, jsonFile(examples.files))
  .set(UNITS_FILE, jsonFile(Object.fromEntries(units)));
const all = new Map([...bytes, ...files]);
write(files.set(SERVICE_WORKER, await serviceWorkerFor(all, app.serviceWorker)));

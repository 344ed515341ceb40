import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileLesson } from '../course/compile-lesson';
import type { CourseSource } from '../course/course-source';
import type { PublishedCourse } from '../course/lesson';
import {
  APP_FILE,
  PAGE_FILE,
  SERVICE_WORKER,
  siteFiles,
  type App,
  type SiteFiles,
  type SiteOrder,
} from '../publishing/site';
import { filesBelow, SITE } from './course-folder';
import { PACKAGE_ROOT } from './files';
import { hashOf } from './output/on-disk';
import { withTools } from './tools';

export function publishCourse(source: CourseSource): Promise<PublishedCourse> {
  return withTools((tools) => source.publish((lesson) => compileLesson(lesson, tools)));
}

export function serviceWorkerScript(): string {
  return readFileSync(join(PACKAGE_ROOT, 'dist', 'service-worker', SERVICE_WORKER), 'utf8');
}

/** The built app, without the stock site's own course, notes and example lessons. */
export function readApp(): { app: App; bytes: SiteFiles } {
  const paths = filesBelow(SITE).filter(
    (path) =>
      !/^(course|teacher)\//.test(path) && ![APP_FILE, PAGE_FILE, SERVICE_WORKER].includes(path),
  );
  const bytes: SiteFiles = new Map(paths.map((path) => [path, readFileSync(join(SITE, path))]));
  const files = [...bytes].map(([path, all]) => ({ path, size: all.length, hash: hashOf(all) }));
  const page = readFileSync(join(SITE, PAGE_FILE), 'utf8');
  return { app: { files, page, serviceWorker: serviceWorkerScript() }, bytes };
}

export function siteFromDisk(order: SiteOrder): Promise<SiteFiles> {
  const { app, bytes } = readApp();
  return siteFiles(order, app, (wanted) => wanted.map(({ path }) => bytes.get(path)!));
}

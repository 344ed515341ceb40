import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { watch } from 'chokidar';
import { compileLesson } from '../course/compile-lesson';
import { LIVE_EVENTS, type Lesson } from '../course/lesson';
import { under } from '../course/lesson-source';
import { COURSE_PARTS } from '../course/read-course';
import { courseFiles, serviceWorkerFor, type SiteFiles } from '../publishing/site';
import { urlOf } from '../publishing/url-of';
import { openCourse } from './course-folder';
import { isFile } from './files';
import { plain } from './report';
import { serviceWorkerScript } from './site-files';
import { withTools } from './tools';

/** Editors save in several steps, and several files at once. */
const SETTLE_MS = 150;

/** Serves a course from its folder or zip, and tells open pages whenever that changes. */
export class LiveCourse {
  #files: SiteFiles = new Map();
  /** By the text of the lesson's files, so that only a changed lesson is compiled again. */
  #compiled = new Map<string, Lesson>();
  #fault: string | null = null;
  #version = '';
  readonly #pages = new Set<ServerResponse>();

  constructor(private readonly folder: string) {}

  /** Throws if the course is not sound. Later faults leave the last sound course on show. */
  async load(): Promise<void> {
    const source = await openCourse(this.folder);
    const compiled = new Map<string, Lesson>();
    const course = await withTools((tools) =>
      source.publish(async (lesson) => {
        const key = JSON.stringify([
          lesson.id,
          lesson.language.id,
          under(source.files, `lessons/${lesson.folder}`),
        ]);
        compiled.set(key, this.#compiled.get(key) ?? (await compileLesson(lesson, tools)));
        return compiled.get(key)!;
      }),
    );
    this.#compiled = compiled;
    this.#files = courseFiles(course, { services: source.services, edition: 'live' });
    this.#version = crypto.randomUUID();
    this.#fault = null;
  }

  async watch(): Promise<void> {
    let reloading = Promise.resolve();
    let timer: NodeJS.Timeout | undefined;
    const parts = isFile(this.folder)
      ? this.folder
      : COURSE_PARTS.map((name) => join(this.folder, name));
    const watcher = watch(parts, { ignoreInitial: true })
      .on('all', () => {
        clearTimeout(timer);
        timer = setTimeout(() => (reloading = reloading.then(() => this.#reload())), SETTLE_MS);
      })
      .on('error', (error) => console.error(`Cannot watch the course: ${String(error)}`));
    await new Promise<void>((resolve) => watcher.once('ready', resolve));
  }

  /** Returns false if the request is not for the course. */
  answer({ url = '' }: IncomingMessage, response: ServerResponse): boolean {
    if (url === '/service-worker.js') {
      // An author must never be shown a kept copy, so this one keeps nothing.
      void serviceWorkerFor(new Map(), serviceWorkerScript()).then((script) =>
        response.writeHead(200, { 'content-type': 'text/javascript' }).end(script),
      );
      return true;
    }
    // The course may have been made from the studio's examples, whose solutions lie in teacher/.
    const isForTeachers = /teacher[/\\]/i.test(unescape(url));
    if (!url.startsWith('/course/') && !isForTeachers) return false;
    if (url === `/${LIVE_EVENTS}`) {
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      this.#pages.add(response.on('close', () => this.#pages.delete(response)));
      this.#tell(response);
      return true;
    }
    const found = [...this.#files].find(([path]) => url === `/${urlOf(path)}`);
    response.writeHead(found ? 200 : 404, {
      'content-type': 'application/json',
      'cache-control': 'no-cache',
    });
    response.end(found?.[1]);
    return true;
  }

  async #reload(): Promise<void> {
    try {
      await this.load();
      console.log('The course has changed.');
    } catch (error) {
      this.#fault = (error as Error).message;
      console.error(plain(this.#fault));
    }
    for (const page of this.#pages) this.#tell(page);
  }

  #tell(page: ServerResponse): void {
    page.write(`data: ${JSON.stringify({ version: this.#version, fault: this.#fault })}\n\n`);
  }
}

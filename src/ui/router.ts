import type { Component } from 'svelte';
import { hidesPage } from './held-back';
import type { OpenCourse } from './open-course.svelte';
import { coursePage, type Page } from './pages';

/** Pages with much code of their own, which is loaded only when they are visited. */
const TOOLS: Record<string, () => Promise<{ default: Component }>> = {
  '/studio': () => import('./studio/Studio.svelte'),
  '/grade': () => import('./grade/Grade.svelte'),
  '/race': () => import('./race/Race.svelte'),
  '/chase': () => import('./chase/Chase.svelte'),
  '/notes': () => import('./TeacherNotes.svelte'),
};

/** A mail program may take the full stop, bracket or quotation mark after a link for part of it. */
function withoutLastMark(path: string): string | null {
  // A character outside ASCII is written as up to four bytes, and all but its first are %80 to %BF.
  const [last = ''] = /(%[\dA-F]{2}(%[89AB][\dA-F]){0,3}|.)$/i.exec(path) ?? [];
  const character = new URLSearchParams(`c=${last}`).get('c')!;
  return /^[\p{P}\p{S}\s]$/u.test(character) ? path.slice(0, -last.length) : null;
}

export async function pageAt(hash: string, site: OpenCourse): Promise<Page> {
  let path: string | null = hash.replace(/^#/, '');
  let page: Page;
  // A lesson's id may end in such a mark too, so the address is first tried as it is.
  do page = await pageOf(path, site);
  while (page.kind === 'unknown' && (path = withoutLastMark(path)) !== null);
  return page;
}

async function pageOf(path: string, site: OpenCourse): Promise<Page> {
  try {
    const [, how, what, rest] =
      /^\/(open|received|preview)\/((?:\d+\.)?[\w-]*)(.*)/.exec(path) ?? [];
    if (how)
      return await (await import('./sharing/received-page')).receivedPage(site, how, what!, rest!);
    if (hidesPage(site, `#${path}`) || (path === '/notes' && site.index.edition !== 'stock'))
      return { course: site, kind: 'unknown' };
    const tool = Object.hasOwn(TOOLS, path) && (await TOOLS[path]!());
    if (tool) return { course: site, kind: 'tool', name: path.slice(1), Tool: tool.default };
    return await coursePage(site, path);
  } catch (error) {
    return { course: site, kind: 'failed', message: (error as Error).message };
  }
}

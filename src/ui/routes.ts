export type Route =
  | { page: 'course' }
  | { page: 'playground' }
  | { page: 'lesson'; id: string }
  | { page: 'unknown' };

export function lessonLink(id: string): string {
  return `#/lesson/${encodeURIComponent(id)}`;
}

export function routeOf(hash: string, lessonIds: string[]): Route {
  const path = hash.replace(/\/$/, '');
  if (path === '' || path === '#') return { page: 'course' };
  if (path === '#/playground') return { page: 'playground' };
  const id = lessonIds.find((each) => lessonLink(each) === path);
  return id === undefined ? { page: 'unknown' } : { page: 'lesson', id };
}

/** A file's path in a site, as it is written in an address. */
export const urlOf = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

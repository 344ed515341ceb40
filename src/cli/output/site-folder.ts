import { statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../maze/input-error';
import { bytesAt, statsOf, visibleFiles } from './on-disk';
import { isScormPackage } from './unrecorded';

/** Programs, the parts of a course or of a grading, and archives, which could hold any of those. */
const PRIVATE =
  /\.([cm]?ts|tsx|py[ciw]?|ipynb|zip|tar|t?gz|7z|rar)$|(^|\/)(solution[^/]*|course\.yaml|lesson\.md|grades\.csv)$|(^|\/)(private|feedback)\//i;

function mightBePrivate(folder: string, path: string): boolean {
  if (statsOf(join(folder, path))?.isSymbolicLink())
    return (
      statSync(join(folder, path), { throwIfNoEntry: false })?.isDirectory() || PRIVATE.test(path)
    );
  return PRIVATE.test(path);
}

/**
 * Whatever else lies in a site's folder is published with it. So a first build needs the folder to
 * itself, and a later one accepts what was added to the site, such as a logo, unless it looks private.
 */
export function refuseOtherFiles(name: string, folder: string, ours: Set<string>): void {
  for (const path of visibleFiles(folder)) {
    // It holds what the site does, and `--scorm` puts it in the same folder by default.
    const zip = /\.zip$/i.test(path) && bytesAt(folder, path);
    if (zip && isScormPackage(zip)) continue;
    if (ours.size === 0) {
      throw new InputError(
        `${name} is in use: ${path} would be published with the site. Give --out a new or empty folder, or that of an earlier build.`,
      );
    }
    if (!ours.has(path) && mightBePrivate(folder, path)) {
      throw new InputError(
        `${join(name, path)} would be published with the site, and it might give away solutions or grades. Move it away, or give --out another folder.`,
      );
    }
  }
}

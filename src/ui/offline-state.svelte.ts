import type { LanguageId } from '../course/lesson';

/** The languages in which the site is known to work with no network. */
export const offline = $state({ languages: [] as LanguageId[] });

import { languageWithId, type CourseIndex, type LanguageId } from '../course/lesson';
import { DEFAULT_LANGUAGE } from '../languages';

/** A site that is built for a course without Python does not carry it. */
export function siteHas({ edition, languages }: CourseIndex, language: LanguageId): boolean {
  const hasAll = edition === 'stock' || edition === 'live';
  return hasAll || language === DEFAULT_LANGUAGE.id || languages.includes(language);
}

export function describeMissing(language: LanguageId): string {
  const { name } = languageWithId(language);
  return `This is in ${name}, which this site does not have. Open it on a site whose course offers ${name}.`;
}

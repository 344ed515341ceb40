import { languageWithId, type CourseIndex, type LanguageId } from '../course/lesson';

export function siteHas({ carries }: CourseIndex, language: LanguageId): boolean {
  return carries?.includes(language) ?? true;
}

export function describeMissing(language: LanguageId): string {
  const { name } = languageWithId(language);
  return `This is in ${name}, which this site does not have. Open it on a site whose course offers ${name}.`;
}

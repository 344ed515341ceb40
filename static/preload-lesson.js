// Runs while the app is still on its way, which spares the lesson a round trip after it.
const [, lesson] = /^#\/lesson\/([^/]+)/.exec(location.hash) ?? [];

/** The course is not known yet, so a pick in any course stands for it. A wrong guess costs a fetch. */
function folderOfPickedLanguage() {
  try {
    const [picked] = [sessionStorage, localStorage]
      .flatMap(Object.entries)
      .filter(([key]) => key.startsWith('dorys-maze/1/language/'));
    return picked?.[1] === '"python"' ? 'python/' : '';
  } catch {
    return '';
  }
}

if (lesson) {
  const link = {
    rel: 'preload',
    as: 'fetch',
    crossOrigin: '',
    href: `course/lessons/${folderOfPickedLanguage()}${lesson}.json`,
  };
  document.head.append(Object.assign(document.createElement('link'), link));
}

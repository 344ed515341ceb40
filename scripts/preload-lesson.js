// The build puts this in index.html, so that the first page is fetched beside the app, not after it.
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

function preload(link) {
  document.head.append(Object.assign(document.createElement('link'), { crossOrigin: '', ...link }));
}

function preloadPage(name) {
  for (const href of document.currentScript.dataset[name].split(' '))
    preload(
      href.endsWith('.css')
        ? { rel: 'preload', as: 'style', href }
        : { rel: 'modulepreload', href },
    );
}

preloadPage(/^#?\/?$/.test(location.hash) ? 'coursePage' : 'lessonPage');
if (lesson) {
  const href = `course/lessons/${folderOfPickedLanguage()}${lesson}.json`;
  preload({ rel: 'preload', as: 'fetch', href });
}

// Runs while the app is still on its way, which spares the lesson a round trip after it.
const [, lesson] = /^#\/lesson\/([^/]+)/.exec(location.hash) ?? [];
if (lesson) {
  const link = {
    rel: 'preload',
    as: 'fetch',
    crossOrigin: '',
    href: `course/lessons/${lesson}.json`,
  };
  document.head.append(Object.assign(document.createElement('link'), link));
}

// A class that has worked through built-in lessons. It needs no bundler, so any test can import it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';

/** Lessons whose answer is a program, in both languages. */
export const TERM = [
  'first-swim',
  'calling-methods',
  'rainbow-reef',
  'variables',
  'booleans',
  'rich-beds',
  'shell-signpost',
  'danger-ahead',
  'straight-across',
  'shell-diver',
  'while',
  'dodge',
];
const COURSE_ID = /^id: *(\S+)/m.exec(readFileSync('course.yaml', 'utf8'))[1];
const TERM_START = Date.UTC(2027, 0, 11, 9);

const FIRST = ['Ann', 'Bob', 'Chloé', 'Dev', 'Eun-ji', 'Femi', 'Gus', 'Hana', 'Ivo', 'José'];
const LAST = ['Lee', 'Okafor', 'Novak', 'García', 'Ito', 'Smith', 'Haddad'];
const ENDINGS = { typescript: '.ts', python: '.py' };

function folderOf(lesson) {
  return `lessons/${readdirSync('lessons').find((name) => name.replace(/^\d+-/, '') === lesson)}`;
}

/** `name` is such as `solution`, `starter` or `mistakes/never-dodges`. */
export function sampleOf(lesson, name, language = 'typescript') {
  const text = readFileSync(`${folderOf(lesson)}/${name}${ENDINGS[language]}`, 'utf8');
  return text.replace(/^(\/\/|#) (expect|score): .*\n/gm, '');
}

/** The lesson's own samples of wrong answers, but for those that run until a limit stops them. */
function mistakesOf(lesson, language = 'typescript') {
  const folder = `${folderOf(lesson)}/mistakes`;
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(ENDINGS[language]))
    .filter((name) => !/expect: .*(ever|steps|stopped)/.test(readFileSync(`${folder}/${name}`)))
    .map((name) => sampleOf(lesson, `mistakes/${name.slice(0, -3)}`, language));
}

export function zipOf(files) {
  const bytes = (data) => (typeof data === 'string' ? strToU8(data) : data);
  const entries = Object.entries(files).map(([path, data]) => [path, bytes(data)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

function historyOf(workspace, files, passes, savedAt) {
  const id = (part) => `${workspace}-${savedAt}-${part}`;
  const [[name, code]] = Object.entries(files);
  const half = { [name]: code.slice(0, code.length >> 1) };
  return {
    versions: [
      { id: id(1), savedAt: savedAt - 600_000, files: half, passed: false },
      { id: id(2), savedAt: savedAt - 60_000, files, passed: passes },
    ],
    events: [
      { id: id(3), at: savedAt - 600_000, kind: 'check', passed: false, score: 0 },
      { id: id(4), at: savedAt - 500_000, kind: 'hint', number: 1 },
      { id: id(5), at: savedAt - 200_000, kind: 'paste', characters: 240, lines: 8 },
      { id: id(6), at: savedAt - 60_000, kind: 'check', passed: passes, score: passes ? 100 : 0 },
    ],
  };
}

/** The files of "Download my work". `work` has, by lesson, a program's text or a workspace's files. */
export function handInFiles(student) {
  const { name, learnerId, work, passes = {}, language = 'typescript' } = student;
  const { savedAt = TERM_START, course = COURSE_ID } = student;
  const [files, history] = [{}, {}];
  for (const [lesson, answer] of Object.entries(work)) {
    const workspace = `${language === 'python' ? 'python/' : ''}lesson/${lesson}`;
    const own =
      typeof answer === 'string' ? { [`controller${ENDINGS[language]}`]: answer } : answer;
    for (const [path, text] of Object.entries(own)) files[`${workspace}/${path}`] = text;
    history[workspace] = historyOf(workspace, own, passes[lesson] ?? false, savedAt);
  }
  const manifest = { course, workspaces: Object.keys(history), progress: [] };
  // Without a learner it is as the first release wrote it.
  if (!learnerId) return { ...files, 'dory-work.json': JSON.stringify({ format: 2, ...manifest }) };
  const signed = { format: 4, ...manifest, learner: { id: learnerId, name }, savedAt };
  return {
    ...files,
    'history.json': JSON.stringify(history),
    'dory-work.json': JSON.stringify(signed),
  };
}

export const handIn = (student) => zipOf(handInFiles(student));

/**
 * Up to 70 students with different names. The languages take turns. About a quarter of the answers
 * are wrong, and one student in ten has not begun the last lesson. `passes` says which are right.
 * No two programs are the same text.
 */
export function madeUpLearners(
  size,
  { lessons = TERM, languages = ['typescript', 'python'] } = {},
) {
  return Array.from({ length: size }, (_, index) => {
    const language = languages[index % languages.length];
    const name = `${FIRST[index % FIRST.length]} ${LAST[index % LAST.length]}`;
    const [work, passes] = [{}, {}];
    lessons.forEach((lesson, at) => {
      if (index % 10 === 9 && at > 0 && at === lessons.length - 1) return;
      const mistakes = (index + (index >> 2) + at) % 4 === 3 ? mistakesOf(lesson, language) : [];
      const wrong = mistakes[(index >> 3) % mistakes.length];
      const mark = language === 'python' ? '#' : '//';
      work[lesson] = `${wrong ?? sampleOf(lesson, 'solution', language)}${mark} ${name}\n`;
      passes[lesson] = !wrong;
    });
    const savedAt = TERM_START + index * 60_000;
    return {
      name,
      id: String(2000 + index),
      learnerId: `learner-${index}`,
      language,
      savedAt,
      work,
      passes,
    };
  });
}

/** As they come by mail or from Google Classroom. */
export function pileOf(students) {
  return Object.fromEntries(students.map((each) => [`${each.name} - dory-work.zip`, handIn(each)]));
}

/** As Canvas names them. `lmsName` is for a student whose hand-in has another name than the LMS. */
export function canvasFilesOf(students) {
  return Object.fromEntries(
    students.map((each) => {
      const { name, lmsName = name, id, late, upload = `9${id}` } = each;
      const login = lmsName
        .split(' ')
        .reverse()
        .join('')
        .toLowerCase()
        .replace(/[^\p{L}]/gu, '');
      return [
        `${login}${late ? '_LATE' : ''}_${id}_${upload}_${name} - dory-work.zip`,
        handIn(each),
      ];
    }),
  );
}

/** What `addDownload` takes. */
export function entriesOf(files) {
  return Object.entries(files).map(([path, data]) => {
    const bytes = typeof data === 'string' ? strToU8(data) : data;
    return { path, size: bytes.length, modified: null, read: async () => bytes };
  });
}

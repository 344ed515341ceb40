import { strToU8, zipSync } from 'fflate';
import { slugOf } from '../../course/course-file';
import { tally } from '../../maze/tally';
import { plainText } from '../../program/plain-text';
import { isCode, isText, isZip } from '../download/file-names';
import { action, information, type TeacherNote } from '../submission';
import type { ClassTable, Student } from '../table/table';
import { feedbackOf } from './student-feedback';
import { lastDownloadOf, uploadsOf, type Upload } from './uploads';

export type FeedbackForm = 'canvas' | 'moodle' | 'brightspace' | 'plain';

export interface FeedbackZip {
  zip: Uint8Array;
  /** Where to upload it, and whom it will not reach. */
  notes: TeacherNote[];
}

const FILE = 'dory-feedback.txt';

interface Form {
  name: string;
  /** Null if the platform could not tell whose it is. `uploads` are this platform's, newest first. */
  fileFor(uploads: Upload[], text: Uint8Array): [path: string, bytes: Uint8Array] | null;
  advice: string;
}

const FORMS: Record<Exclude<FeedbackForm, 'plain'>, Form> = {
  canvas: {
    name: 'Canvas',
    // Canvas gives the feedback the name of the student's file, so it must be of that file's type.
    fileFor(uploads, text) {
      const name = uploads.find(
        ({ name, label }) => label.upload > 0 && (isZip(name) || isCode(name) || isText(name)),
      )?.name;
      if (!name) return null;
      // It skips a name whose last part starts with "link".
      const path = name.replace(/_(?=link[^_]*$)/, '_my-');
      return [path, isZip(name) ? zipSync({ [FILE]: text }) : text];
    },
    advice:
      "On the assignment's page in Canvas, choose Re-Upload Submissions. Each student gets a comment with a file. It has the name of the file that they handed in, and holds the feedback.",
  },
  moodle: {
    name: 'Moodle',
    // Moodle reads the id after the first underscore.
    fileFor: ([upload], text) =>
      upload?.label.id
        ? [
            `${upload.label.student.replaceAll('_', ' ').replace(/^[.~]+/, '')}_${upload.label.id}_assignsubmission_file_${FILE}`,
            text,
          ]
        : null,
    advice:
      'In the Moodle assignment, tick Feedback files under Feedback types. Then choose Upload multiple feedback files in a zip.',
  },
  brightspace: {
    name: 'Brightspace',
    fileFor([upload], text) {
      if (!upload) return null;
      const { name, label } = upload;
      const path = label.ownName ? name.slice(0, -label.ownName.length) : `${name}/`;
      return [path + FILE, text];
    },
    advice:
      "On the assignment's submissions page in Brightspace, choose Add Feedback Files. Then publish the feedback.",
  },
};

/** The form that reaches most of the class. */
export function feedbackFormOf({ students }: ClassTable): FeedbackForm {
  const count = (form: string): number => students.filter((it) => it.platform === form).length;
  const [form] = (Object.keys(FORMS) as FeedbackForm[]).sort((a, b) => count(b) - count(a));
  return count(form!) > 0 ? form! : 'plain';
}

/** A text for each student, by a name that is safe for a file. */
export function feedbackFiles(table: ClassTable): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  for (const student of table.students) {
    const stem = [student.name, student.id].flatMap((part) => (part ? slugOf(part) : [])).join('-');
    let path = `${stem}.txt`;
    for (let number = 2; files.has(path); number++) path = `${stem}-${number}.txt`;
    files.set(path, strToU8(feedbackOf(table, student)));
  }
  return files;
}

export function feedbackZip(table: ClassTable, form: FeedbackForm): FeedbackZip {
  if (form === 'plain')
    return { zip: zipSync(Object.fromEntries(feedbackFiles(table))), notes: [] };
  const { name: platform, fileFor, advice } = FORMS[form];
  const made = table.students.map((student) => {
    const uploads = uploadsOf(student).filter(({ label }) => label.platform === form);
    return { student, file: fileFor(uploads, strToU8(feedbackOf(table, student))) };
  });
  // One file under two rows of the table may be either's.
  const times = tally(made.map(({ file }) => file?.[0]));
  const isSent = ({ file }: (typeof made)[number]): boolean => !!file && times.get(file[0]) === 1;
  const [sent, unsent] = [made.filter(isSent), made.filter((each) => !isSent(each))];
  const earlier = sent.filter(
    ({ student }) =>
      Math.max(lastDownloadOf(student), student.repeatedIn ?? -1) < table.downloads.length - 1,
  );
  const tell = (
    those: { student: Student }[],
    words: (names: string) => TeacherNote,
  ): TeacherNote[] =>
    those.length > 0 ? [words(plainText(those.map(({ student }) => student.name).join('; ')))] : [];
  return {
    zip: zipSync(Object.fromEntries(sent.map(({ file }) => file!))),
    notes: [
      ...tell(unsent, (names) =>
        action(
          `${platform} cannot match feedback to these, so they are not in the zip: ${names}. Send them their files from the plain zip.`,
        ),
      ),
      ...tell(earlier, (names) =>
        information(
          `These are not in the last download: ${names}. ${platform} gives them their feedback only in the assignment where they last handed in.`,
        ),
      ),
      information(advice),
    ],
  };
}

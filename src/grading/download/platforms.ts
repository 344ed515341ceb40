import type { Submission } from '../submission';
import { readBrightspaceTime } from './brightspace-time';
import type { OwnFile } from './file-names';

/** What the name of a file or folder at the top of a download says. */
export interface Label
  extends Omit<Submission, 'work' | 'review' | 'notes'>, Pick<OwnFile, 'upload' | 'wrapper'> {
  /** The name that the student gave it. Empty for a folder that the platform made. */
  ownName: string;
}

export const UNMARKED = { id: null, late: false, submittedAt: null, upload: 0 };

/** A group's work has the group's name and id. Those in no group are one group, which has no id. */
function moodle(name: string): Label | null {
  const [, student, id = null, plugin, ownName = ''] =
    /^(.+?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_(.*))?$/.exec(name) ?? [];
  if (!student) return null;
  return {
    ...UNMARKED,
    ...{ platform: 'moodle', student, id, ownName },
    ...(plugin === 'onlinetext' && { wrapper: 'page' }),
  };
}

/** Canvas hides the names of anonymous work behind ids that are in no gradebook. */
export const isAnonymous = ({ platform, id }: Pick<Label, 'platform' | 'id'>): boolean =>
  platform === 'canvas' && id!.startsWith('anon_');

const ATTEMPT = /^(.+?)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:_(.+)|\.txt)$/;

/** A title and a username can both hold `_`, so the title is what all the names start with. */
function blackboardTitle(names: string[]): string {
  const heads = [...new Set(names.flatMap((name) => ATTEMPT.exec(name)?.[1] ?? []))];
  let title = heads[0]?.replace(/[^_]*$/, '') ?? '';
  for (const head of heads) while (!head.startsWith(title)) title = title.replace(/[^_]*_$/, '');
  return title;
}

function blackboard(name: string, title: string): Label | null {
  const [, head, day, time, ownName] = ATTEMPT.exec(name) ?? [];
  if (!head) return null;
  const id = head.slice(title.length || head.lastIndexOf('_') + 1);
  const submittedAt = `${day}T${time!.replaceAll('-', ':')}`;
  return {
    ...UNMARKED,
    platform: 'blackboard',
    student: id,
    id,
    submittedAt,
    ownName: ownName ?? '',
    ...(!ownName && { wrapper: 'receipt' }),
  };
}

function canvas(name: string): Label | null {
  const match =
    /^()(LATE_)?(anon_[A-Za-z\d]{5})_(?:(\d+)_(.+)|((?:text|link)\.html))$/.exec(name) ??
    /^(.+?)_(LATE_|late_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/.exec(name);
  if (!match) return null;
  const [, student, late, id, attachment, file, page] = match;
  return {
    ...UNMARKED,
    platform: 'canvas',
    student: student || id!,
    id: id!,
    late: Boolean(late),
    upload: Number(attachment ?? 0),
    ownName: file ?? page!,
    ...(page === 'text.html' && { wrapper: 'page' }),
  };
}

/**
 * `userId-assignmentId - Name - time`, as a folder or in front of a file's name. Only the time tells
 * a resubmission from the work that it replaces, so a name whose time cannot be read gets no label.
 */
function brightspace(name: string): Label | null {
  const [, id, student, time, ownName = ''] =
    /^(\d+)-\d+ - (.+?) ?- ([^-]*\d{4},?\s[^-]+?)(?: - (.+))?$/.exec(name) ?? [];
  const submittedAt = time && readBrightspaceTime(time);
  if (!submittedAt) return null;
  return { ...UNMARKED, platform: 'brightspace', student: student!, id: id!, submittedAt, ownName };
}

/** The names that a platform wrote, each with its meaning. */
export function readLabels(names: string[]): Map<string, Label> {
  const title = blackboardTitle(names);
  const labels = names.flatMap((name): [string, Label][] => {
    const label = brightspace(name) ?? moodle(name) ?? blackboard(name, title) ?? canvas(name);
    return label ? [[name, label]] : [];
  });
  // Names such as ann_2024_10_maze.ts only look like Canvas's: their "id" is shared.
  const fromCanvas = labels
    .map(([, label]) => label)
    .filter(({ platform }) => platform === 'canvas');
  const count = (field: 'id' | 'student'): number =>
    new Set(fromCanvas.map((label) => label[field])).size;
  const isCanvas = count('id') * 2 > count('student');
  return new Map(labels.filter(([, { platform }]) => isCanvas || platform !== 'canvas'));
}

/** A receipt starts `Name: Full Name (username)`, with the first word translated. */
export function readReceipt(text: string): { student: string; id: string } | null {
  const match = /^[^:\n]{1,40}: *(\S.{0,200}) \(([^()\n]+)\)\s*$/.exec(text.split('\n', 1)[0]!);
  return match && { student: match[1]!.normalize(), id: match[2]!.normalize() };
}

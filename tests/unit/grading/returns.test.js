import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { GradebookError } from '../../../src/grading/gradebook/target';
import { feedbackFormOf, feedbackOf, feedbackZip } from '../../../src/grading/returns';
import { fillFromTable, tableCsv, TOTAL } from '../../../src/grading/returns';
import * as lms from './lms-stand-ins';

const SOURCE = { entry: 'controller.ts', files: { 'controller.ts': '' } };
const LINES = [{ name: 'It works', points: 100 }];

const column = (lesson, title, weight = 1) => ({
  ...{ lesson, title, weight, unit: 'Reef', path: 'core', teaches: [], digest: 'd' },
  ...{ lines: LINES, handItems: [], sharedComments: {} },
});
const COLUMNS = [column('loops', 'Loops'), column('nested-loops', 'Nested Loops')];

function attempt(score, { failure = null, ...more } = {}) {
  const passed = score === 100;
  const lines = [{ ...LINES[0], status: passed ? 'passed' : 'failed', failure }];
  const judgement = { passed, score, failure, failureLine: null, lines };
  const judged = { digest: 'd', source: SOURCE, judgement };
  return { late: false, submittedAt: null, work: SOURCE, notes: [], download: 0, judged, ...more };
}

const UPLOADS = {
  canvas: (name, id) =>
    `${name.toLowerCase().split(' ').reverse().join('')}_${id}_9${id}_${name} - dory-work.zip`,
  moodle: (name, id) => `${name}_${id}_assignsubmission_file/work.zip`,
  brightspace: (name, id) => `${id}-77 - ${name} - Oct 5, 2026 203 PM/work.zip`,
};

/** `scores` has a number or an attempt for each column, or null for a lesson that is not begun. */
function student(platform, name, id, scores, more = {}) {
  const attempts = COLUMNS.flatMap(({ lesson }, at) =>
    scores[at] === null ? [] : [[lesson, [scores[at].work ? scores[at] : attempt(scores[at])]]],
  );
  return {
    ...{ key: name + id, platform, name, id, learners: [], notes: [], marks: {} },
    uploads: [UPLOADS[platform]?.(name, id) ?? `${name}.zip`],
    attempts: Object.fromEntries(attempts),
    ...more,
  };
}

const DOWNLOAD = { name: 'a.zip', addedAt: 0, notes: [] };
const tableOf = (students, more = {}) => ({
  ...{ id: 't', title: 'Period 3', courseId: 'c', counts: 'best', latePenalty: 0 },
  ...{ columns: COLUMNS, downloads: [DOWNLOAD], students, ...more },
});
const classOn = (platform, [ann, bo] = ['11', '12']) =>
  tableOf([
    student(platform, 'Ann Lee', ann, [100, 50]),
    student(platform, 'Bo Díaz', bo, [25, null]),
  ]);
const changed = (score, more) => ({ score, attemptsSeen: 1, ...more });

const fill = (table, text, choices) => fillFromTable(table, Buffer.from(text), choices);
const actions = ({ notes }) =>
  notes.flatMap((note) => (note.needsAction ? note.text : [])).join('\n');
const questions = ({ placements }) =>
  placements.flatMap(({ key, question }) => (question ? `${key}: ${question.asks}` : []));

function expectOwnFeedback(table, byId) {
  const wanted = table.students.map((each) => [each.id, feedbackOf(table, each)]);
  expect(byId).toEqual(Object.fromEntries(wanted));
}

const canvasSheet = (title, [ann, bo, cy] = ['', '', '']) =>
  [
    `Student,ID,SIS Login ID,Section,${title} (812),Current Score`,
    '    Points Possible,,,,20.00,(read only)',
    `"Lee, Ann",11,al,A,${ann},`,
    `"Díaz, Bo",12,bd,A,${bo},`,
    `"Okafor, Cy",13,co,A,${cy},\n`,
  ].join('\n');

describe('Canvas', () => {
  const table = classOn('canvas');
  const imported = ({ sheet }) => lms.canvasGradebook(sheet, { 812: 'the assignment' });

  test('fills the column that a lesson has, and makes an assignment of the other', () => {
    expect(imported(fill(table, canvasSheet('Loops')))).toEqual({
      'the assignment': { outOf: 20, grades: { 11: '20', 12: '5', 13: '0' } },
      'Nested Loops': { outOf: 100, grades: { 11: '50', 12: '0', 13: '0' } },
    });
  });

  test('a filled sheet is filled again without a second new column', () => {
    const { sheet } = fill(table, canvasSheet('Loops'));
    expect(fill(table, sheet).sheet).toEqual(sheet);
  });

  test('takes one total, in a column that it asks for', () => {
    const asked = fill(table, canvasSheet('Homework 1'), { fill: 'total' });
    expect([asked.sheet, questions(asked)]).toEqual([null, [`${TOTAL}: column`]]);
    const places = { [TOTAL]: { column: asked.offers.columns[0] } };
    for (const choices of [{ fill: 'total', places }, { column: '812' }]) {
      expect(imported(fill(table, canvasSheet('Homework 1'), choices))).toEqual({
        'the assignment': { outOf: 20, grades: { 11: '15', 12: '2.5', 13: '0' } },
      });
    }
  });

  test('a total is named for its unit, and never replaces another total unasked', () => {
    const places = { [TOTAL]: { instead: 'add' } };
    const first = fill(table, canvasSheet('Essay'), { fill: 'total', places });
    expect(imported(first)['Reef total'].grades).toEqual({ 11: '75', 12: '12.5', 13: '0' });
    expect(questions(fill(table, first.sheet))).toEqual([`${TOTAL}: column`]);
  });

  test("says that a new column does not reach a group's other members", () => {
    const team = tableOf([student('canvas', 'teamcoral', '11', [100, 50])]);
    expect(actions(fill(team, canvasSheet('Loops')))).toContain('to one member only');
  });

  test('a new title is never read as the id of an assignment', () => {
    const columns = [column('loops', 'Loops (812)')];
    const filled = fill({ ...table, columns }, canvasSheet('Essay', ['7', '8', '9']));
    expect(imported(filled)).toMatchObject({
      'the assignment': { grades: { 11: '7' } },
      'Loops 812': { grades: { 11: '100' } },
    });
  });

  test('finds a student by the name in the download, whatever the table calls them', () => {
    const students = [
      {
        ...table.students[0],
        name: 'Annie',
        aliases: [{ platform: 'canvas', id: '11', name: 'leeann' }],
      },
    ];
    expect(actions(fill(tableOf(students), canvasSheet('Loops')))).toBe('');
  });

  test('gives each student feedback that opens under the name of their own file', () => {
    const [ann, bo] = table.students;
    const both = tableOf([
      ann,
      { ...bo, uploads: ['diazbo_LATE_12_913_notes.pdf', 'diazbo_LATE_12_912_linked.py'] },
    ]);
    const attachments = {
      911: ['11', 'work.zip'],
      912: ['12', 'linked.py'],
      913: ['12', 'notes.pdf'],
    };
    expectOwnFeedback(both, lms.canvasComments(feedbackZip(both, 'canvas').zip, attachments));
  });

  test('names those whom feedback cannot reach', () => {
    const typed = student('canvas', 'Cy Okafor', '13', [0, 0], {
      uploads: ['okaforcy_13_text.html'],
    });
    const all = tableOf([...table.students, typed, student('plain', 'Di Novak', null, [0, 0])]);
    const result = feedbackZip(all, feedbackFormOf(all));
    expect(actions(result)).toContain(
      'Canvas cannot match feedback to these, so they are not in the zip: Cy Okafor; Di Novak.',
    );
    expect(Object.keys(unzipSync(result.zip))).toHaveLength(2);
    expect(Object.keys(unzipSync(feedbackZip(all, 'plain').zip))).toHaveLength(4);
  });
});

describe('which column a lesson gets', () => {
  const table = classOn('canvas');
  const placed = (...what) => fill(...what).placements.map((each) => each.column);

  test("never another lesson's, whose title holds its own", () => {
    expect(placed(table, canvasSheet('Nested Loops'))).toEqual(['Loops', 'Nested Loops (812)']);
  });

  test('one that only looks right, if it is empty and fits no other lesson', () => {
    expect(placed(table, canvasSheet('Lab 1: Loops'))).toEqual([
      'Lab 1: Loops (812)',
      'Nested Loops',
    ]);
    expect(questions(fill(table, canvasSheet('Quiz: Loops', ['7', '', ''])))).toEqual([
      'loops: column',
    ]);
    expect(questions(fill(table, canvasSheet('Lab: Nested Loops')))).toHaveLength(2);
  });

  test('the one that the teacher chooses, but not twice', () => {
    const places = { loops: { instead: 'leave-out' }, 'nested-loops': { column: 'Loops' } };
    expect(placed(table, canvasSheet('Loops'), { places })).toEqual([null, 'Loops (812)']);
    delete places.loops;
    expect(questions(fill(table, canvasSheet('Loops'), { places }))).toEqual([
      'nested-loops: column',
    ]);
  });

  test('no new one for practice, unless the teacher asks', () => {
    const practice = { ...table, columns: [COLUMNS[0], { ...COLUMNS[1], weight: 0 }] };
    expect(placed(practice, canvasSheet('Loops'))).toEqual(['Loops (812)', null]);
    const places = { 'nested-loops': { instead: 'add' } };
    expect(placed(practice, canvasSheet('Loops'), { places })[1]).toBe('Nested Loops');
  });
});

describe('a grade that is there', () => {
  const cells = (table, before, choices) =>
    Object.values(
      lms.canvasGradebook(fill(table, canvasSheet('Loops', before), choices).sheet, {}).Loops
        .grades,
    );
  const ann = (scores, marks = {}) =>
    tableOf([student('canvas', 'Ann Lee', '11', scores, { marks })]);

  test('is not lowered unasked, and an excuse stays', () => {
    expect(cells(ann([50, 0]), ['18', 'EX', '3'])).toEqual(['18', 'EX', '3']);
    expect(fill(ann([50, 0]), canvasSheet('Loops', ['18', '', ''])).keptHigher).toBe(1);
    expect(cells(ann([50, 0]), ['18', 'EX', '3'], { allowLower: true })).toEqual(['10', 'EX', '3']);
  });

  test('is never replaced by the 0 of a lesson that is not begun', () => {
    expect(cells(ann([null, 0]), ['18', '', ''], { allowLower: true })[0]).toBe('18');
  });

  test('is lowered by a changed score only if it is the score that was changed', () => {
    const table = ann([100, 0], { loops: changed(50) });
    expect(cells(table, ['20.00', '', ''])[0]).toBe('10');
    expect(cells(table, ['19.00', '', ''])[0]).toBe('19.00');
  });

  test('is left, with a note, where no score is certain', () => {
    const table = ann([attempt(50, { review: { reason: 'Two programs.' } }), 0]);
    expect(cells(table, ['', '', ''])[0]).toBe('');
    expect(actions(fill(table, canvasSheet('Loops')))).toContain('Lee, Ann (Loops)');
  });

  test("nobody gets 0 while some work is nobody's", () => {
    const table = tableOf([student('plain', 'my-dory-work', null, [100, 100])]);
    expect(cells(table, ['', '', ''])).toEqual(['', '', '']);
  });
});

describe('Moodle', () => {
  const table = classOn('moodle');
  const assignment = (ann, bo) =>
    new lms.MoodleAssignment([
      { id: 11, name: 'Ann Lee', ...ann },
      { id: 12, name: 'Bo Díaz', ...bo },
      { id: 13, name: 'Cy Okafor', status: 'No submission' },
    ]);
  function send(moodle, from, choices, version) {
    const filled = fillFromTable(from, moodle.worksheet(version), choices);
    moodle.uploadWorksheet(filled.sheet);
    return filled;
  }
  const grades = ({ people }) => people.map(({ grade }) => grade);

  test("the worksheet gets each student's total and feedback", () => {
    const moodle = assignment();
    expect(actions(send(moodle, table))).toBe('');
    expect(grades(moodle)).toEqual([15, 2.5, 0]);
    for (const each of table.students)
      expect(moodle.person(each.id).comment).toContain(feedbackOf(table, each));
    expect(moodle.person(13).comment).toBe('');
  });

  test('or one lesson, with the feedback on that alone', () => {
    const moodle = assignment();
    send(moodle, table, { fill: { lesson: 'loops' } });
    expect(grades(moodle)).toEqual([20, 5, 0]);
    expect(moodle.person(11).comment).not.toContain('Nested');
  });

  test.each([{}, { stripsTags: true }])(
    "a teacher's comment is kept, and ours is replaced: %o",
    (version) => {
      const moodle = assignment({ comment: '<p>See me, "Ann".</p>' });
      const withComment = (comment) =>
        tableOf([
          { ...table.students[0], marks: { loops: changed(undefined, { comment }) } },
          table.students[1],
        ]);
      send(moodle, withComment('First: a <= b && c'), {}, version);
      expect(moodle.person(11).comment).toContain('a &#60;= b');
      send(moodle, withComment('Second'), {}, version);
      expect(moodle.person(11).comment).toMatch(/See me, "Ann"[^]*Second/);
      expect(moodle.person(11).comment).not.toContain('First');

      moodle.person(11).comment = moodle.person(11).comment.replace('Second', 'Second. Молодец');
      send(moodle, withComment('Third'), {}, version);
      expect(moodle.person(11).comment).toMatch(/See me[^]*Молодец[^]*Third/);
    },
  );

  test('comments can be left alone, and are found in a translated worksheet', () => {
    const moodle = assignment();
    send(moodle, table, { comments: false });
    expect(moodle.person(11).comment).toBe('');
    const german = (last) =>
      `ID,Vollständiger Name,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Zuletzt geändert${last && ',Feedback als Kommentar'}\nTeilnehmer/in11,Ann Lee,Abgegeben,,"20,00",Ja,-,-${last}\n`;
    expect([',', ''].map((last) => fill(table, german(last)).offers.hasComments)).toEqual([
      true,
      false,
    ]);
  });

  test('a draft gets only what the teacher has set', () => {
    const draft = { status: 'Draft (not submitted)' };
    const moodle = assignment(draft, draft);
    const [ann, bo] = table.students;
    const marks = { loops: changed(50), 'nested-loops': changed(50) };
    expect(actions(send(moodle, tableOf([ann, { ...bo, marks }])))).toMatch(/Ann Lee \(.*Draft/);
    expect(grades(moodle)).toEqual([null, 10, 0]);
    expect(moodle.person(11).comment).toBe('');
  });

  test('lateness costs points on the last hand-in only, and not on a changed score', () => {
    const late = { status: 'Submitted for grading - 2 days late' };
    const moodle = assignment(late, late);
    const students = [
      student('moodle', 'Ann Lee', '11', [100, attempt(100, { download: 1 })]),
      student('moodle', 'Bo Díaz', '12', [100, 100], { marks: { loops: changed(100) } }),
    ];
    const filled = send(
      moodle,
      tableOf(students, { latePenalty: 20, downloads: [DOWNLOAD, DOWNLOAD] }),
    );
    expect(grades(moodle)).toEqual([18, 18, 0]);
    expect(feedbackOf(filled.table, filled.table.students[0])).toContain('late, which cost 20');
  });

  test('a late hand-in with nothing new makes no earlier work late', () => {
    const moodle = assignment({ status: 'Submitted for grading - 2 days late' });
    const ann = student('moodle', 'Ann Lee', '11', [100, 100], { lastDownload: 1 });
    send(moodle, tableOf([ann], { latePenalty: 20, downloads: [DOWNLOAD, DOWNLOAD] }));
    expect(grades(moodle)[0]).toBe(20);
  });

  test('each member of a group gets its grade, comment and file', () => {
    const moodle = assignment({ group: 'Team Coral' }, { group: 'Team Coral' });
    const team = tableOf([student('moodle', 'Team Coral', '4', [100, 50])]);
    send(moodle, team);
    moodle.uploadFeedback(feedbackZip(team, 'moodle').zip, { 'Team Coral': 4 });
    expect(grades(moodle)).toEqual([15, 15, 0]);
    const feedback = feedbackOf(team, team.students[0]);
    for (const { comment, files } of moodle.people.slice(0, 2))
      expect([comment, ...Object.values(files)]).toEqual([
        expect.stringContaining(feedback),
        feedback,
      ]);
  });

  test("another assignment's worksheet has other ids, so names decide", () => {
    const moodle = assignment({ id: 51 }, { id: 52 });
    send(moodle, { ...table, downloads: [DOWNLOAD, DOWNLOAD] });
    expect(grades(moodle)).toEqual([15, 2.5, 0]);
  });

  test('each student gets their own feedback file', () => {
    const moodle = assignment();
    moodle.uploadFeedback(feedbackZip(table, 'moodle').zip);
    const files = moodle.people
      .slice(0, 2)
      .map(({ id, files }) => [id, files['dory-feedback.txt']]);
    expectOwnFeedback(table, Object.fromEntries(files));
  });

  test("the gradebook's export gets new items, and asks what an old one is worth", () => {
    const sheet = (title) =>
      `First name,Last name,Email address,${title} (Real),Last downloaded from this course\nAnn,Lee,al@x.org,"7,50",1791208982\nBo,Díaz,bd@x.org,-,1791208982\n`;
    const unsure = attempt(50, { review: { reason: 'Two programs.' } });
    const both = tableOf([student('moodle', 'Ann Lee', '11', [12.5, unsure]), table.students[1]]);
    expect(
      lms.moodleNewItems(fill(both, sheet('Quiz: Maps')).sheet, ['Loops', 'Nested Loops']),
    ).toEqual({ 'al@x.org': [12.5, null], 'bd@x.org': [25, 0] });
    expect(questions(fill(both, sheet('Assignment: Loops')))).toEqual(['loops: outOf']);
  });
});

describe('Brightspace', () => {
  const table = classOn('brightspace');

  test('imports an old item and a new one', () => {
    const sheet =
      'OrgDefinedId,Username,Last Name,First Name,Loops Points Grade <Numeric MaxPoints:20 Weight:10>,End-of-Line Indicator\r\n#12,#al,Lee,Ann,,#\r\n#11,#bd,Diaz,Bo,,#\r\n';
    expect(lms.brightspaceGrades(fill(table, sheet).sheet)).toEqual({
      Loops: { al: '20', bd: '5' },
      'Nested Loops': { al: '50', bd: '0' },
    });
  });

  test('gives each student their own feedback, from folders or from files', () => {
    const [ann, bo] = table.students;
    const both = tableOf([
      ann,
      { ...bo, uploads: ['12-77 - Bo Díaz - Oct 5, 2026 203 PM - a.py'] },
    ]);
    expectOwnFeedback(both, lms.brightspaceFeedback(feedbackZip(both, 'brightspace').zip, '77'));
  });
});

test('Blackboard imports an old column and a new one, and the teacher is told to edit that', () => {
  const sheet =
    '"Last Name"\t"First Name"\t"Username"\t"Loops [Total Pts: 20 Score] |55"\n"Lee"\t"Ann"\t"al"\t"Needs Grading"\n"Díaz"\t"Bo"\t"bd"\t""\n';
  const table = classOn('blackboard', ['al', 'bd']);
  const filled = fill(table, sheet);
  expect(lms.blackboardGrades(filled.sheet)).toEqual({
    55: { al: '20', bd: '5' },
    'Nested Loops': { al: '50', bd: '0' },
  });
  expect(actions(filled)).toContain('text column worth 0 points');
  expect(questions(fill(table, filled.sheet))).toEqual(['nested-loops: column']);
});

describe("a teacher's own sheet", () => {
  const table = classOn('plain', [null, null]);
  const text = (...what) => strFromU8(fill(...what).sheet);

  test('may be a list of names', () => {
    expect(text(table, 'Name\nAnn Lee\nBo Díaz\n', { outOf: 10 })).toBe(
      'Name,Loops (out of 10),Nested Loops (out of 10)\nAnn Lee,10,5\nBo Díaz,2.5,0\n',
    );
  });

  test('with one column for a grade gets the total', () => {
    expect(text(table, 'Name;Grade\nAnn Lee;\nBo Díaz;\n')).toBe(
      'Name;Grade\nAnn Lee;75\nBo Díaz;12,5\n',
    );
  });

  test('keeps a title as text', () => {
    const columns = [column('loops', '=1+1, "twice"')];
    expect(text({ ...table, columns }, 'Name\nAnn Lee\n')).toBe(
      `Name,"'=1+1, ""twice"""\nAnn Lee,100\n`,
    );
  });

  test('that cannot hold a title, or is no sheet, is refused', () => {
    const columns = [column('loops', '迷路')];
    const ansi = Buffer.from('Name\nAnn Lee\nBo Díaz\nHélène Müller\n', 'latin1');
    expect(() => fill({ ...table, columns }, ansi)).toThrow(/save it as "CSV UTF-8"/);
    expect(() => fill(table, 'a,b\n1,2\n')).toThrow(GradebookError);
  });
});

describe('feedback', () => {
  const failure = (more) => ({
    maze: 'D.N',
    category: { kind: 'wrong' },
    message: 'SECRET',
    route: null,
    ...more,
  });
  const feedback = (scores, more) => {
    const table = tableOf([student('plain', 'Ann Lee', null, scores, more)]);
    return feedbackOf(table, table.students[0]);
  };

  test("has every lesson, the teacher's changes and the total", () => {
    const text = feedback([50, null], { marks: { loops: changed(80, { comment: 'Nearly.' }) } });
    expect(text).toMatch(
      /Total: 40 out of 100[^]*Loops: 80 out of 100[^]*Your teacher set this score[^]*Nearly\.[^]*Nested Loops: 0 out of 100\nNot begun/,
    );
  });

  test("has nothing of a private maze, the lesson's check or the history", () => {
    const broken = attempt(0);
    broken.judged.judgement.checkFault = 'SECRET';
    const history = { events: ['SECRET'] };
    const text = feedback([attempt(50, { failure: failure({ secret: true }), history }), broken]);
    expect(text).toContain('On a private maze');
    expect(text).toContain('No total yet');
    expect(text).not.toMatch(/SECRET|D\.N/);
  });
});

test("the table's CSV has a column for each lesson, and keeps names as text", () => {
  const marks = { loops: changed(80) };
  const table = tableOf([student('plain', '=Ann', null, [50, null], { marks })]);
  expect(Buffer.from(tableCsv(table)).toString()).toBe(
    `\uFEFFstudent,id,loops,nested-loops,total,note\r\n"'=Ann",,80,0,40,loops: changed from 50.\r\n`,
  );
});

import { describe, expect, test } from 'vitest';
import { readBrightspaceTime } from '../../../src/grading/download/brightspace-time';
import { entryText, namesIn, program, read } from './download-fixtures';
import { expectFilled, from, gradeColumns } from './gradebook-fixtures';

const [brightspace, plain] = ['brightspace', 'plain'].map(from);

test.each([
  ['Oct 5, 2026 203 PM', '2026-10-05T14:03:00'],
  ['Oct 5, 2026 1203 AM', '2026-10-05T00:03:00'],
  ['Oct 5, 2026 1203\u202fPM', '2026-10-05T12:03:00'],
  ['Sept. 15, 2026 2_03 p.m.', '2026-09-15T14:03:00'],
  ['05 October, 2026 1403', '2026-10-05T14:03:00'],
  ['5 août 2026 0903', '2026-08-05T09:03:00'],
  ['5 de mayo de 2026 1403', '2026-05-05T14:03:00'],
  ['5 jui 2026 1403', null],
  ['05 10 2026 1403', null],
])('the time "%s" is %s', (text, time) => {
  expect(readBrightspaceTime(text)).toBe(time);
});

describe('a Brightspace download', () => {
  test('counts the last submission by its time, not by its name', async () => {
    const { submissions } = await read({
      '11-90 - Ann Lee-Ray - Oct 9, 2026 903 AM/controller.ts': program('first'),
      '11-90 - Ann Lee-Ray - Oct 10, 2026 103 PM/controller.ts': program('last'),
      '11-90 - Ann Lee-Ray - Oct 10, 2026 1103 AM/controller.ts': program('second'),
      'index.html': '<html></html>',
    });
    expect(submissions).toMatchObject([
      { student: 'Ann Lee-Ray', id: '11', submittedAt: '2026-10-10T13:03:00' },
    ]);
    expect(entryText(submissions[0])).toBe(program('last'));
  });

  test('may have its details in front of each file, and keeps namesakes apart', async () => {
    const { submissions } = await read({
      '11-90 - Ann Lee - Oct 9, 2026 903 AM - my_1_2_maze - final.ts': program('one'),
      '12-90 - Ann Lee- Oct 9, 2026 903 AM - controller.ts': program('other'),
    });
    expect(submissions.map((each) => [each.student, each.id, entryText(each)])).toEqual([
      ['Ann Lee', '11', program('one')],
      ['Ann Lee', '12', program('other')],
    ]);
  });

  test('does not choose between submissions whose times it cannot read', async () => {
    const names = ['11-90 - Ann Lee - 2026年10月5日 903', '11-90 - Ann Lee - 2026年10月6日 903'];
    const files = Object.fromEntries(names.map((name) => [`${name}/controller.ts`, program()]));
    expect(namesIn(await read(files))).toEqual(names);
  });
});

describe('a Brightspace gradebook', () => {
  const header =
    'OrgDefinedId,Username,Last Name,First Name,Find Nemo Points Grade <Numeric MaxPoints:20 Weight:10 Category:Labs>,End-of-Line Indicator\r\n';

  test('offers only the points of numeric items', () => {
    const sheet = `Username,A Points Grade <Numeric MaxPoints:5>,A Weighted Grade <Numeric MaxPoints:5>,B Points Grade <PassFail MaxPoints:1>,Labs Subtotal Numerator,End-of-Line Indicator\n#al,,,,,#\n`;
    expect(gradeColumns(Buffer.from(sheet))).toEqual(['A Points Grade <Numeric MaxPoints:5>']);
  });

  test('in another language is never taken to be out of 100', () => {
    const sheet = (cell) =>
      `OrgDefinedId,Nom de famille,Prénom,Find Nemo Note <Numérique Max:20>,Fin de ligne\n#11,Lee,Ann,${cell},#\n`;
    const work = [brightspace('Ann Lee', '5', 100)];
    expect(() => expectFilled(sheet(''), work)).toThrow('Give its maximum');
    expectFilled(sheet('{>20}'), work, { outOf: 20 });
  });

  test('leaves a row of totals alone', () => {
    const sheet = `${header}#11,#al,Lee,Ann,{>20},#\r\nTotal,,,,,\r\n`;
    expectFilled(sheet, [brightspace('Ann Lee', '5', 100)]);
  });

  test("is matched by name, never by the download's id", () => {
    const sheet = `${header}#12,#al,Lee,Ann,{>20},#\r\n#11,#bd,Diaz,Bo,{>10},#\r\n#13,#co,Okafor,Cy,{>0},#\r\n`;
    expectFilled(sheet, [brightspace('Ann Lee', '11', 100), brightspace('Bo Diaz', '12', 50)]);
  });

  test('gives nothing to either of two namesakes', () => {
    const sheet = `${header}#11,#al1,Lee,Ann,,#\r\n#12,#al2,Lee,Ann,,#\r\n`;
    const { actions } = expectFilled(sheet, [brightspace('Ann Lee', '11', 100)]);
    expect(actions.join()).toContain('share only names');
  });

  test('tells namesakes apart where the download has a username or a number', () => {
    const sheet = `${header}#0071,#al1,Lee,Ann,{>20},#\r\n#0072,#al2,Lee,Ann,{>10},#\r\n`;
    expectFilled(sheet, [
      brightspace('al1 Ann Lee', '5', 100),
      brightspace('Lee Ann 0072', '6', 50),
    ]);
  });

  test('without names asks for them, and still takes files named by username', () => {
    const sheet = (cell) =>
      `OrgDefinedId,Username,Find Nemo Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator\n#11,#al,${cell},#\n`;
    const { actions } = expectFilled(sheet(''), [brightspace('Ann Lee', '11', 100)]);
    expect(actions.join()).toContain('Export it again with Last Name and First Name');
    expectFilled(sheet('{>20}'), [plain('al', null, 100)]);
  });

  test('loses points for work after the due time', () => {
    const work = [brightspace('Ann Lee', '5', 100, { submittedAt: '2026-10-06T00:00:00' })];
    const sheet = `${header}#11,#al,Lee,Ann,{>18},#\r\n`;
    expectFilled(sheet, work, { latePenalty: 10, due: '2026-10-05' });
  });
});

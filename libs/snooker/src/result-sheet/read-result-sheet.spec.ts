import { Calendar } from '@scorebook/settings';
import writeXlsxFile from 'write-excel-file/node';
import { readResultSheet, resultSheetFit } from './read-result-sheet';

const calendar = new Calendar('UTC', () => Date.parse('2025-06-01'));
const HEADER = 'Date,Home,Away,Frames';
const MATCH = {
  playedOn: '2024-11-19',
  players: ['Ann', 'Bob'],
  frames: [
    { scores: [0, 121], breaks: [[], [64, 57]] },
    { scores: [55, 40], breaks: [[], []] },
  ],
  breaks: [],
};

const read = (content, dateOrder = undefined) => readResultSheet({ content, dateOrder }, calendar);
const refusalOf = (content, dateOrder = undefined) => read(content, dateOrder).catch((error) => error);
const dated = (...dates) => [HEADER, ...dates.map((date) => `"${date}",Ann,Bob,55-40`)].join('\n');
const daysOf = async (content, dateOrder = undefined) =>
  (await read(content, dateOrder)).rows.map(({ playedOn }) => playedOn);

describe('a result sheet', () => {
  it.each([
    ['quoted frames', `${HEADER}\n2024-11-19,Ann,Bob,"0-121(64,57); 55-40"`],
    ['unquoted frames', `${HEADER}\n2024-11-19,Ann,Bob,0-121(64,57),55-40`],
    ['semicolons throughout', 'Date;Home;Away;Frames\n2024-11-19;Ann;Bob;0-121(64,57); 55-40'],
    ['spaces alone', 'Date Player 1 Player 2 Frames\n2024-11-19 Ann Bob 0-121(64,57) 55-40'],
    [
      'other headings and columns',
      'SCORES,Table,Player_2,Player 1,Date played\n"0–121 (64, 57), 55–40",3,Bob,Ann,2024-11-19',
    ],
    ['a player and an opponent', 'Date,Player,Opponent,Score\n2024-11-19,Ann,Bob,"0-121(64,57) / 55-40"'],
    [
      'headings from a database',
      'fixture_date,home_player_name,away_player_name,frames\n2024-11-19,Ann,Bob,0-121(64,57);55-40',
    ],
    ['a frame to a line', `${HEADER}\n2024-11-19,Ann,Bob,"0-121(64,57)\n55-40"`],
    ['a frame to a column', 'Date;Home;Away;Frame 2;Frame 1;Frame 3\n2024-11-19;Ann;Bob;55-40;0-121(64,57);'],
    [
      'one heading over several columns',
      'Date;Home;Away;Frames;;;Notes\n2024-11-19;Ann;Bob;0-121(64,57);55-40;;late',
    ],
    [
      'a count of frames as well',
      `${HEADER},Scores,Season\n2024-11-19,Ann,Bob,1-1,"0-121(64,57);55-40",24-25`,
    ],
    ['a remark without a heading', `${HEADER},Table,\n2024-11-19,Ann,Bob,"0-121(64,57);55-40",3,late`],
  ])('is read with %s', async (_, content) => {
    expect((await read(content)).rows).toEqual([{ line: 2, ...MATCH }]);
  });

  it('is read from a workbook, with its own dates and a remark beside the table', async () => {
    const rows = [
      [...HEADER.split(','), 'Table'],
      [new Date('2024-11-19'), 'Ann', 'Bob', '0-121(64,57); 55-40', 3, 'late'],
    ];
    const bytes = await writeXlsxFile(rows, { dateFormat: 'mm/dd/yyyy' }).toBuffer();
    expect(await read(bytes)).toMatchObject({
      rows: [{ line: 2, ...MATCH }],
      warnings: [{ code: 'columns-ignored' }],
    });
  });

  it('warns where Excel may have swapped day and month in some dates', async () => {
    const rows = [new Date('2024-03-04'), '17/04/2024'].map((date) => [date, 'Ann', 'Bob', '55-40']);
    const bytes = await writeXlsxFile([HEADER.split(','), ...rows], { dateFormat: 'mm/dd/yyyy' }).toBuffer();
    expect((await read(bytes)).warnings).toMatchObject([
      { code: 'dates-mixed', line: 2, message: expect.stringContaining('2024-04-03') },
    ]);
  });

  it('skips titles, fixtures and a repeated header, and says so', async () => {
    const { rows, warnings } = await read(
      `Winter league\n${HEADER}\n2026-01-01,Ann,Bob,\n${HEADER}\nWeek 2 of 24-25\n,Ann,Cy,TBC`,
    );
    expect(rows).toEqual([]);
    expect(warnings.map(({ line, code }) => `${line} ${code}`)).toEqual([
      '1 title-skipped',
      '3 fixture-skipped',
      '4 header-skipped',
      '5 fixture-skipped',
      '6 fixture-skipped',
    ]);
  });

  it('lists every bad row', async () => {
    const { particulars } = await refusalOf(
      `${HEADER}\n,Ann,Bob,55-40\n\n2024-11-19,Ann,Bob,55-40\n2024-11-19,Ann,,55-40`,
    );
    expect(particulars.errors).toEqual([
      { line: 2, message: 'Line 2: the date is missing, and no row above has one.' },
      { line: 5, message: 'Line 5: player 2 is missing.' },
    ]);
  });

  it.each([
    [`${HEADER},Notes\n2024-11-19,Ann,Bob,55-40,20-61`, '"20-61" under "Notes" looks like a frame'],
    ['Date;Home;Away;Frames;Notes\n2024-11-19;Ann;Bob;55-40; 20-61', 'looks like a frame'],
    ['Date,Home,Frames,Away\n2024-11-19,Ann,55-40,20-61', 'looks like a frame'],
    ['Date,Home,Away,Frame 1,Frame 2,Decider\n2024-11-19,Ann,Bob,55-40,20-61,70-3', 'under "Decider"'],
    ['Date,Frames,Home,Away\n2024-11-19,55-40,Reed, Ann,Bob', 'more cells than headings'],
    [`${HEADER},Notes\n2024-11-19,Ann,Bob,,55-40`, 'not in the frames column'],
    [`${HEADER}\n2024-11-19,Ann,55-40`, 'not in the frames column'],
    [`${HEADER}\n2024-11-19 Ann Bob 55-40`, 'not in the frames column'],
    [`${HEADER}\n2024-11-19,Ann,Bob,1-0 55-40`, 'not a score'],
    [`${HEADER}\n2024-11-19,Ann,Bob,Dec-65`, 'Excel has made a date'],
    [`${HEADER}\n2024-11-19,Ann,ANN,55-40`, 'on both sides'],
    [`${HEADER}\n2024-11-19,#N/A,Bob,55-40`, "a spreadsheet's error"],
    [`2024-11-19,Ann,Bob,55-40\n${HEADER}`, 'above the header'],
    ['Date Home Away Frames\n2024-11-19 Ann Reed Bob 55-40', 'quotes round a name with spaces'],
    ['Date,Home,Frames', 'no column for player 2'],
    [`${HEADER},Date`, 'two columns are headed "Date"'],
    ['2024-11-19,Ann,Bob,55-40', 'no header row'],
  ])('refuses %j', async (content, cause) => {
    expect(await refusalOf(content)).toMatchObject({
      status: 422,
      code: 'invalid-file',
      message: expect.stringContaining(cause),
    });
  });

  it('holds at most 50,000 rows', async () => {
    expect(await refusalOf(HEADER + '\n2024-11-19,Ann,Bob,55-40'.repeat(50_001))).toMatchObject({
      status: 413,
      message: 'A result sheet may hold at most 50,000 rows.',
    });
  });

  it.each([
    [`Winter league\n${HEADER}`, true],
    ['Date;Home;Frames', true],
    ['Name,Date,1,2,3,Score', false],
    ['Ann,10,7,3', false],
  ])('is told from a game file: %j', async (content, expected) => {
    expect((await resultSheetFit({ content })) > 0.5).toBe(expected);
  });
});

describe("a result sheet's dates", () => {
  it.each([
    '2024-03-19',
    '2024/3/19 19:30',
    '2024-03-19T23:30:00Z',
    '20240319',
    '19/03/2024',
    '19.3.24',
    '3/19/2024 7:30 PM',
    '19-Mar-24',
    '19 March 2024 7pm',
    'Tuesday, March 19th, 2024',
    '19. März 2024',
    '19 mrt 2024',
    'mar. 19 mars 2024',
    '45370',
  ])('reads %s', async (date) => {
    expect(await daysOf(dated(date))).toEqual(['2024-03-19']);
  });

  it('takes the order from the whole column, or from dateOrder', async () => {
    expect(await daysOf(dated('03/04/2024', '17/04/2024'))).toEqual(['2024-04-03', '2024-04-17']);
    expect(await daysOf(dated('03/04/2024', '04/17/2024'))).toEqual(['2024-03-04', '2024-04-17']);
    expect(await daysOf(dated('03/04/2024'), 'mdy')).toEqual(['2024-03-04']);
    expect(await daysOf(dated('04/04/2024'))).toEqual(['2024-04-04']);
    expect(await daysOf(dated('24-11-05'), 'dmy')).toEqual(['2005-11-24']);
  });

  it.each([
    [['03/04/2024', '05/04/2024'], /^Line 2: .* may be 2024-04-03 or 2024-03-04.*dateOrder/],
    [['24-11-05', '24-11-12'], /may be 2024-11-05 or 2005-11-24/],
    [['04/17/2024', '17/04/2024', '18/04/2024'], /^Line 2: .* month first, but other dates are day first/],
    [['2024-02-30'], /not a day of the calendar/],
    [['2026-01-01'], /in the future/],
    [['19 March'], /with its year/],
  ])('refuses %j', async (dates, cause) => {
    expect((await refusalOf(dated(...dates))).message).toMatch(cause);
  });

  it('refuses a date that goes against dateOrder', async () => {
    expect((await refusalOf(dated('17/04/2024'), 'mdy')).message).toMatch(/day first, but dateOrder/);
  });
});

import { MEGABYTE } from '@scorebook/refusal';
import { Calendar } from '@scorebook/settings';
import { handMade, storedRows, workbook } from '../workbook/workbook.testing';
import { badLine } from './body-row';
import type { SheetKind } from './headings';
import { readSheet } from './read-sheet';

const calendar = new Calendar('UTC', () => Date.parse('2025-06-01'));

const DARTS: SheetKind = {
  name: 'darts sheet',
  maxBytes: MEGABYTE,
  maxRecords: 50_000,
  records: 'rows',
  headings: [
    { role: 'date', headings: ['Date', 'Played'], ranked: true },
    { role: 'player', headings: ['Name', 'Player'] },
    { role: 'score', headings: ['Score', 'Total'] },
  ],
  roles: { pattern: /^(?:date|player|score)$/, inWords: 'date, player, score' },
  shared: /^$/,
  scored: /^score$/,
  named: /^player$/,
  needs: ['date', 'player', 'score'].map((role) => ({ inWords: role, roles: [[role]] })),
  isRecord: () => false,
};

const read = (content, columns = undefined) =>
  readSheet({ content, columns }, DARTS, calendar, async (sheet) => ({
    records: await sheet.read(sheet.rows, (row) => {
      row.needValuesIn(row.layout.columnsOf('score'));
      if (!/^\d+$/.test(row.cell('score'))) throw badLine('no score.');
      return `${sheet.dateOf(row)} ${row.label('player')} ${row.cell('score')}`;
    }),
  }));
const refusalOf = (content, columns = undefined) =>
  read(content, columns).catch((error) => error.asProblem());
const rolesIn = ({ columns }) => columns.map(({ role }) => role).join();
const HEADER = ['Date', 'Name', 'Score'];
const ANN = ['2024-02-03 Ann 60'];

describe("a sheet's columns", () => {
  it('go to the first ranked heading, and otherwise to the leftmost', async () => {
    const answer = await read('Played,TOTAL:,Date,Player,Score,Empty,\nyes,60,2024-02-03,Ann,9,,late');
    expect(answer.records).toEqual(ANN);
    expect(rolesIn(answer)).toBe('ignore,score,date,player,ignore,ignore,ignore');
    expect(answer.warnings).toMatchObject([
      {
        code: 'columns-ignored',
        option: 'columns',
        message: expect.stringMatching(/^Not read: "Played", "Score", column G\./),
      },
    ]);
  });

  it.each([
    ['Date,Name,Score,Kegels\n2024-02-03,Ann,9,60', { kegels: 'score' }],
    ['League\n日付;名前;点\n2024-02-03;Ann;60', { 日付: 'date', 名前: 'player', 点: 'score' }],
    ['Date,Date,Name,\nx,2024-02-03,Ann,60', { A: 'ignore', D: 'score' }],
    ['League,,,\n,a,b,c\n,2024-02-03,Ann,60', { B: 'date', C: 'player', D: 'score' }],
    ['2024-02-03,Ann,60', { A: 'date', B: 'player', C: 'score' }],
  ])('in %j take the roles %j', async (content, columns) => {
    expect((await read(content, columns)).records).toEqual(ANN);
  });

  it.each([
    [{ Nobody: 'score' }, 422, 'no column is headed "Nobody"'],
    [{ X: 'score' }, 422, 'by their letters, D and E'],
    [{ C: 'score', D: 'score' }, 422, 'two columns are given the role score'],
    [{ Score: 'ignore' }, 422, 'no column for score'],
    [{ Score: 'points' }, 400, 'The roles are date, player, score and ignore'],
  ])('cannot take the roles %j', async (columns, status, cause) => {
    expect(await refusalOf('Date,Name,Score,X,X\n2024-02-03,Ann,60,1,2', columns)).toMatchObject({
      status,
      detail: expect.stringContaining(cause),
    });
  });

  it('are shown with the first rows even if no heading is known', async () => {
    const problem = await refusalOf(`League\nWanneer;Wie;Kegels\n${'2024-02-03;Reed, Ann;60\n'.repeat(9)}`);
    expect(problem.columns).toEqual(
      ['Wanneer', 'Wie', 'Kegels'].map((heading) => ({ heading, role: 'ignore' })),
    );
    expect(problem.preview).toEqual({
      letters: ['A', 'B', 'C'],
      rows: Array(5).fill(['2024-02-03', 'Reed, Ann', '60']),
    });
  });
});

describe("a sheet's rows", () => {
  it('take the date above, with one warning', async () => {
    const { records, warnings } = await read('Date,Name,Score\n2024-02-03,Ann,60\n,Bob,45\n\n,Cy,26');
    expect(records).toEqual([...ANN, '2024-02-03 Bob 45', '2024-02-03 Cy 26']);
    expect(warnings).toEqual([
      {
        code: 'dates-filled',
        line: 3,
        message: 'Line 3 has no date of its own and took the one above, as did 1 more.',
      },
    ]);
  });

  it("are empty where a name's formula gives 0 or nothing, unless they have a score", async () => {
    const rows = [
      HEADER,
      ['2024-02-03', '=Ann', '=60'],
      ['2024-02-03', '=0', '=0'],
      ['2024-02-03', '=', 0],
      ['=0', '=0', '=0'],
    ];
    expect(await read(handMade(storedRows(...rows)))).toMatchObject({ records: ANN, warnings: [] });
    expect((await read(handMade(storedRows(HEADER, ['2024-02-03', '=0', 60])))).records).toEqual([
      '2024-02-03  60',
    ]);
  });

  it('count a bare number of days from the year that their workbook does', async () => {
    const bytes = handMade(storedRows(HEADER, [43863, 'Ann', 60]), '<workbookPr date1904="1"/>');
    expect((await read(bytes)).records).toEqual(ANN);
  });

  it('share a merged name, but not a merged score', async () => {
    const tall = (value) => ({ value, rowSpan: 2 });
    const tab = (...rows) => workbook([['One', [HEADER, ...rows]]]);
    expect((await read(await tab([tall('2024-02-03'), tall('Ann'), 60], [null, null, 45]))).records).toEqual([
      ...ANN,
      '2024-02-03 Ann 45',
    ]);
    expect(
      (await refusalOf(await tab(['2024-02-03', 'Ann', tall(60)], [null, 'Bob', null]))).errors,
    ).toMatchObject([{ line: 3 }]);
  });

  it('are bad where a formula that is needed has no value', async () => {
    const row = (...cells) =>
      `<row>${cells.map((cell) => (cell === '=' ? '<c><f>1</f></c>' : `<c t="str"><v>${cell}</v></c>`)).join('')}</row>`;
    const rows = [HEADER, ['2024-02-03', 'Ann', '60', '='], ['2024-02-03', 'Bob', '='], ['', '', '=']];
    expect((await refusalOf(handMade(rows.map((cells) => row(...cells)).join('')))).errors).toEqual([
      { line: 3, message: expect.stringContaining('cell C3 holds a formula without a saved value') },
    ]);
  });

  it('come from every tab with the same headings, which errors then name', async () => {
    const tabs = (score) =>
      workbook([
        ['Notes', [['Bring chalk']]],
        ['Feb', [HEADER, ['2024-02-03', 'Ann', 60]]],
        ['Mar', [HEADER.toReversed(), [score, 'Bob', '2024-03-02']]],
        [
          'Best',
          [
            ['Date', 'Name', 'Total'],
            ['2024-02-03', 'Ann', 60],
          ],
        ],
      ]);
    expect(await read(await tabs(45))).toMatchObject({
      records: [...ANN, '2024-03-02 Bob 45'],
      warnings: [
        { message: expect.stringContaining('"Notes"') },
        { message: expect.stringContaining('not those of "Feb"') },
      ],
    });
    expect((await refusalOf(await tabs('?'))).errors).toEqual([
      { sheet: 'Mar', line: 2, message: 'Sheet "Mar", line 2: no score.' },
    ]);
  });

  describe('that stand on two tabs', () => {
    const [ann, bob, cy] = [
      ['2024-02-03', 'Ann', 60],
      ['2024-02-03', 'Bob', 45],
      ['2024-03-02', 'Cy', 26],
    ];
    const unplayed = ['Dee', 'Eve', 'Flo'].map((name) => ['2024-04-06', name, 0]);

    it.each([
      [
        { Feb: [ann, bob.with(0, null)], All: [ann, bob, cy] },
        3,
        '"Feb" was skipped: its results are on "All" too.',
      ],
      [
        { Early: [ann, bob], Late: [bob, cy] },
        3,
        '1 of the 2 results on the sheet "Late" stand on "Early" too',
      ],
      [{ All: [ann, bob, cy], Old: [ann, bob, cy.with(1, 'Dee')] }, 4, '2 of the 3 results'],
      [{ One: [ann], Two: [ann, ann.with(0, '3 Feb 2024')] }, 2, '"One" was skipped'],
      [{ First: [ann, bob], Second: [ann, bob.with(2, 54)] }, 4, undefined],
      [{ First: [ann, ...unplayed], Second: [bob, ...unplayed] }, 8, undefined],
    ])('as in %j make %i records', async (tabs, count, why) => {
      const { records, warnings } = await read(
        await workbook(Object.entries(tabs).map(([name, rows]) => [name, [HEADER, ...rows]])),
      );
      expect(records).toHaveLength(count);
      expect(warnings).toEqual(why ? [{ code: 'sheet-skipped', message: expect.stringContaining(why) }] : []);
    });

    it('are refused where an overlapping tab has another score', async () => {
      const tabs = await workbook([
        ['All', [HEADER, ann, bob, cy]],
        ['Old', [HEADER, ann, bob, cy.with(2, 62)]],
      ]);
      expect((await refusalOf(tabs)).errors).toEqual([
        { sheet: 'Old', line: 4, message: expect.stringContaining('Sheet "All", line 4') },
      ]);
    });

    it('are blamed on the one that is read', async () => {
      const tabs = await workbook([
        ['Feb', [HEADER, ann]],
        ['All', [HEADER, ann, bob, cy.with(2, '?')]],
      ]);
      expect((await refusalOf(tabs)).errors).toMatchObject([{ sheet: 'All', line: 4 }]);
    });
  });

  it('are listed up to the hundredth bad one, and let other work in between', async () => {
    let turns = 0;
    const timer = setInterval(() => turns++);
    const problem = await refusalOf(`Date,Name,Score${'\n2024-02-03,Ann,?'.repeat(3_000)}`);
    clearInterval(timer);
    expect([problem.errors.length, problem.moreErrors, rolesIn(problem)]).toEqual([
      100,
      2_900,
      'date,player,score',
    ]);
    expect(turns).toBeGreaterThan(0);
  });
});

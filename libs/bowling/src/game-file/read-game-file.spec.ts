import { readGame } from './game-file.testing';

const ANN = '1,4,4,5,6,4,5,5,10,0,1,7,3,6,4,10,2,8,6'; // 133
const BOB = '10,1,3,8,2,10,0,0,8,0,7,2,8,1,10,10,10,6'; // 130
const CLEAN = `Ann,${ANN}\nBob,${BOB}\n`;
const spaced = (text) => text.replaceAll(',', ' ');
const upTo = (last, word = '') => Array.from({ length: last }, (_, index) => `${word}${index + 1}`).join();
const reversed = (line) => line.split(',').reverse().join();

const linesOf = async (content) =>
  (await readGame(content)).cards
    .map(({ name, rolls }) => `${name},${rolls.map(({ pins }) => pins).join()}\n`)
    .join('');
const refusalOf = (content) => readGame(content).catch((error) => error);

describe('a member number', () => {
  const numbered = `101,${ANN}\n7,${BOB}\n`;

  it.each([`Name,${upTo(21)}`, `Bowler,${upTo(21, 'Roll ')}`, 'Player,Rolls'])(
    'is a name under %s',
    async (header) => {
      expect(await linesOf(`${header}\n${numbered}`)).toBe(numbered);
    },
  );

  it.each([numbered, `No,${upTo(21)}\n${numbered}`, `Name,${upTo(21)}\n${ANN}`])(
    'is not taken for one in %j',
    async (content) => {
      expect((await refusalOf(content)).message).toContain('rolls but no name');
    },
  );
});

describe('a game file', () => {
  it.each([
    ['leading zeros', CLEAN.replace(/\b\d\b/g, '0$&')],
    ['decimal points', CLEAN.replace(/\d+/g, '$&.0')],
    ['decimal commas', CLEAN.replaceAll(',', ';').replace(/\d+/g, '$&,0')],
    ['a colon after the name', `Ann: ${ANN}\nBob: ${BOB}`],
    ['a tab after the name', `Ann\t${ANN}\nBob\t${BOB}`],
    ['the rolls in one cell', `Name,Rolls,Total\nAnn,"${ANN}",133\nBob,${spaced(BOB)},130`],
    [
      'a mark to a cell',
      'Ann,1,4,4,5,6,/,5,/,x,–,1,7,/,6,/,,X,2,/,6\nBob,X,,1,3,⑧,/,×,-,f,(8),-,7,2,8,1,X,X,X,6',
    ],
    ['a frame to a cell', 'Ann 14 45 6/ 5/ X -1 7/ 6/ X 2/6\nBob X 13 8/ X -F (8)- 72 81 X XX6'],
    ['frames and single rolls mixed', `Ann 1 4 4 5 6/ 5/ X -1 7/ 6/ X 2/ 6\nBob ${spaced(BOB)}`],
    [
      'frames with commas in them',
      'Ann;1,4;4,5;6,4;5,5;10;0,1;7,3;6,4;10;2,8,6\nBob;X;1,3;8,/;X;-,-;8,0;7,2;8,1;X;X,X,6',
    ],
    ['marks run together', 'Ann,14456/5/X-17/6/X2/6\nBob,X138/X--8-7281XXX6'],
    ['titles', `Thursday league\nDate,2024-11-15,19:30\nGame 2 - 15 November 2024\n${CLEAN}`],
    ['bars and a title with numbers', `Game 2 lane 7\n${CLEAN.replaceAll(',', ' | ')}`],
    ['a title that ends like a header', spaced(`Weekly game score\n${CLEAN}`)],
    ['a header of two lines', `Name,${upTo(10).replaceAll(',', ',,')}\n,${'1,2,'.repeat(10)}3\n${CLEAN}`],
    ['totals straight after the rolls', `Name,${upTo(21)},Score\nAnn,${ANN},133\nBob,${BOB}`],
    [
      'other columns',
      `No,Bowler,Week,${upTo(21)},Total,Winner\n1,Ann,3,${ANN},,,133,yes\n2,Bob,3,${BOB},,,,130,no`,
    ],
    [
      'a total before the scratch score',
      `Name,${upTo(19)},Hdcp,Total,Scratch\nAnn,${ANN},40,173,133\nBob,${BOB},,0,130,130`,
    ],
    [
      'columns the other way round',
      [`Name,${upTo(19, 'Roll ')}`, `Ann,${ANN}`, `Bob,${BOB},`].map(reversed).join('\n'),
    ],
  ])('is the same game with %s', async (_, content) => {
    expect(await linesOf(content)).toBe(CLEAN);
  });

  it.each([
    [`"Vries, Jan de",${ANN}`, 'Vries, Jan de'],
    [`Jan de Vries ${spaced(ANN)}`, 'Jan de Vries'],
    [`"Player 2" ${spaced(ANN)}`, 'Player 2'],
    [`Bowler,${ANN}`, 'Bowler'],
    [`X,${ANN}`, 'X'],
    [`Surname,First name,${upTo(21)}\nReed,Ann,${ANN}`, 'Ann Reed'],
  ])('finds the name in %s', async (content, name) => {
    expect(await linesOf(content)).toBe(`${name},${ANN}\n`);
  });

  it('keeps a foul', async () => {
    const { cards } = await readGame(`Ann,F,10,${'0,'.repeat(18)}`);
    expect(cards[0].rolls.slice(0, 2)).toEqual([{ pins: 0, foul: true }, { pins: 10 }]);
  });

  it.each([
    ['X,S81,9/,7-,X,s7/,63,X,9-,X9/', '10,8,1,9,1,7,0,10,7,3,6,3,10,9,0,10,9,1'],
    [
      '10,8 / 1,9 / 1,7 / -,10,S7 / 3,0 / 10,10 / 0,9 / 0,10 / 9 / 1',
      '10,8,1,9,1,7,0,10,7,3,0,10,10,9,0,10,9,1',
    ],
    [`${'S81,'.repeat(9)}S81`, `${'8,1,'.repeat(9)}8,1`],
    [`${'9-,'.repeat(9)}8 / 1`, `${'9,0,'.repeat(9)}8,2,1`],
    [`9 / 0,${'9-,'.repeat(8)}8 / 1`, `${'9,0,'.repeat(9)}8,1`],
  ])('reads the frames %s', async (frames, rolls) => {
    expect(await linesOf(`Ann,${frames}`)).toBe(`Ann,${rolls}\n`);
  });

  it('reads slashes one way on all its lines', async () => {
    expect(await linesOf(`Ann${',10'.repeat(9)},8 / 1\nBob${',7 / 2'.repeat(10)}`)).toBe(
      `Ann${',10'.repeat(9)},8,1\nBob${',7,2'.repeat(10)}\n`,
    );
  });

  it('leaves S8 in a name where spaces part the cells', async () => {
    expect(await linesOf(`Ann S8 ${spaced(ANN)}`)).toBe(`Ann S8,${ANN}\n`);
  });

  it.each([
    ['3,4,5,4', [3, 4, 5, 4]],
    ['X,7,/,3', [10, 7, 3, 3]],
    ['X,72,8', [10, 7, 2, 8]],
  ])('takes %s as a withdrawal only if asked to', async (cells, pins) => {
    const content = `Name,${upTo(21)},Total\nAnn,${ANN},133\nCy,${cells}`;
    expect((await refusalOf(content)).message).toContain('unfinished: "withdraw"');
    const { cards, warnings } = await readGame(content, { unfinished: 'withdraw' });
    expect(cards[1]).toEqual({
      line: 3,
      name: 'Cy',
      rolls: pins.map((each) => ({ pins: each })),
      withdrawn: true,
    });
    expect(warnings.at(-1)).toMatchObject({ code: 'player-withdrawn', line: 3 });
  });

  it('needs one player who finished', async () => {
    await expect(readGame('Ann,3,4,5,4', { unfinished: 'withdraw' })).rejects.toThrow(
      'every line stops early',
    );
  });

  it.each([
    ['15/11/2024,Game 2', []],
    ['2024-11-16,2', ['columns-disagree']],
    ['2024-11-15,3', ['columns-disagree']],
  ])('holds the date and game %s against its name', async (cells, codes) => {
    const { playedOn, number, warnings } = await readGame(`Name,Date,Game,${upTo(21)}\nAnn,${cells},${ANN}`);
    expect([playedOn, number]).toEqual(['2024-11-15', 2]);
    expect(warnings.map(({ code }) => code)).toEqual(['header-skipped', ...codes]);
  });

  it('tells of every line and column that it skips', async () => {
    expect((await readGame(`Thursday\n\nName,Lane,Rolls\nAnn,7,${ANN}`)).warnings).toEqual([
      { code: 'title-skipped', line: 1, message: 'Line 1 was taken as a title: "Thursday".' },
      {
        code: 'header-skipped',
        line: 3,
        message: 'Line 3 was taken as a header: "Name Lane Rolls". Columns not read: "Lane".',
      },
    ]);
  });

  it('warns where a frame written 10 may have been a strike', async () => {
    const { cards, warnings } = await readGame('Cy,1/,2/,3/,4/,5/,6/,7/,8/,9/,10');
    expect(cards[0].rolls.slice(-2)).toEqual([{ pins: 1 }, { pins: 0 }]);
    expect(warnings).toMatchObject([{ code: 'ten-as-frame', line: 1 }]);
  });

  it('doubts a 10 on a line that stops early, but not beside a total that agrees', async () => {
    const codesOf = async (content) =>
      (await readGame(content, { unfinished: 'withdraw' })).warnings.map(({ code }) => code);
    expect(await codesOf(`${CLEAN}Cy,10,7/,9-`)).toEqual(['ten-as-frame', 'player-withdrawn']);
    expect(await codesOf(`Name,${upTo(10)},Total\nCy,10${',9-'.repeat(9)},82`)).toEqual(['header-skipped']);
  });

  it('lists every bad line, with its player and frame', async () => {
    expect((await refusalOf(`Cy,1,2,8,7,0\n\n${CLEAN}Dee,${ANN},4`)).particulars.errors).toEqual([
      {
        line: 1,
        player: 'Cy',
        frame: 2,
        message: 'Line 1 (Cy), frame 2: 8 and 7 make 15 pins; a frame has 10.',
      },
      { line: 5, player: 'Dee', frame: 10, message: expect.stringContaining('1 more roll follows') },
    ]);
  });

  it.each([
    [`Cy,${ANN.replace('0,1,', '01,')}`, '01 may be 0,1'],
    [`Cy,${ANN.replace('1,4,', '14,')}`, '14 may be 1,4'],
    [`Cy${ANN}`, 'between the name and 1'],
    [`Cy,${ANN.replaceAll('10,', '10,0,')}`, 'leave out the 0'],
    [`Cy,${ANN},133`, 'If 133 is the total'],
    [`Cy,${ANN.replace(',0,', ',O,')}`, 'the letter O'],
    [`Cy,${ANN.replace('1,4,', '1,,')}`, 'a cell is empty'],
    [`Cy,${ANN.replace('1,4,', '-1,4,')}`, 'negative number'],
    [`Cy,/,${ANN}`, 'a spare (/) cannot be the first ball'],
    [`Cy,0,X,${ANN}`, 'a strike (X) cannot be the second ball'],
    [`Cy${',72'.repeat(10)}`, 'write 7,2'],
    ['Cy,X,7,X,X,X,X,X,X,X,XXX', 'not a whole frame'],
    [`ANN,${BOB}`, 'on line 1 too'],
    ['Total,11,5,7,13', 'a row of totals'],
    ['Cy,', 'a name but no rolls'],
    [ANN, 'rolls but no name'],
    [`2024-11-15,${ANN}`, 'rolls but no name'],
    [`#N/A,${ANN}`, "a spreadsheet's error"],
    [`"Cy,${ANN}`, 'never closed'],
    [`${'y'.repeat(101)},${ANN}`, 'longer than 100'],
    [`Name,${upTo(21)}`, 'A file holds one game'],
  ])('refuses %s below the players', async (line, cause) => {
    expect((await refusalOf(CLEAN + line)).particulars.errors).toMatchObject([
      { line: 3, message: expect.stringContaining(cause) },
    ]);
  });

  it.each([
    `Cy,${ANN.replaceAll(',', '')}`,
    `Cy;${ANN.replaceAll(',', ';')}`,
    `Cy ${spaced(ANN)}`,
    'Cy;1;2',
    'Cy,7',
    `Cy${',7.5'.repeat(20)}`,
    `Cy${',7 pins'.repeat(20)}`,
  ])('never takes %s for a title or a header', async (line) => {
    expect((await refusalOf(`${line}\n${CLEAN}`)).particulars.errors).toMatchObject([{ line: 1 }]);
  });

  it.each([
    [`Name,${upTo(21)},Total\nAnn,${ANN},143`, 'given as 143, but the rolls score 133'],
    [`Name,Rolls,Lane\nAnn${',1'.repeat(20)},7`, 'more cells than headings'],
    [`Ploeg,Deelnemer,${upTo(21)}\nRood,Ann,${ANN}`, 'which column holds the names'],
    [`Name,Game,${upTo(21)}\nAnn,1,${ANN}\nBob,2,${BOB}`, 'Line 3 (Bob): the date or game differs'],
    [`Lane,7\n${CLEAN}`, 'If this line is a title'],
    [`Name,${upTo(21)}`, 'no players'],
    ['', 'no players'],
  ])('refuses %j', async (content, cause) => {
    expect(await refusalOf(content)).toMatchObject({
      status: 422,
      code: 'invalid-file',
      message: expect.stringContaining(cause),
    });
  });

  it('holds at most 100 players', async () => {
    const players = (count) => upTo(count, 'P').replace(/(P\d+),?/g, `$1,${ANN}\n`);
    expect((await readGame(players(100))).cards).toHaveLength(100);
    expect(await refusalOf(players(101))).toMatchObject({
      status: 413,
      message: 'A game file may hold at most 100 players.',
    });
  });
});

import { scorecardOf, totalOf } from '../domain/scorecard';
import { calendar } from '../game-file/game-file.testing';
import { readScoreSheet, scoreSheetFit } from './read-score-sheet';

const upTo = (last, word = '') => Array.from({ length: last }, (_, index) => `${word}${index + 1}`).join();
const BY_FRAME = 'X,S81,9/,7-,X,S7/,6 / 3,X,9-,X9/'; // 145
const BY_ROLL = '1,4,4,5,6,4,5,5,10,0,1,7,3,6,4,10,2,8,6'; // 133
const IN_BOXES = '1,4,4,5,6,/,5,/,X,,-,1,7,/,6,/,X,,2,/,6';

const onOneDay = (headings, ...rows) =>
  [`Date,${headings}`, ...rows.map((row) => `2024-02-03,${row}`)].join('\n');

const inWords = ({ number, lane, cards }) =>
  `${number}${lane ? ` on ${lane}` : ''}: ${cards
    .map(
      ({ name, rolls, total, withdrawn }) =>
        `${name} ${total ?? (withdrawn ? 'left' : `rolled ${totalOf(scorecardOf(rolls))}`)}`,
    )
    .join(', ')}`;

/** Each game, and then each warning's code. */
async function read(content, more = {}) {
  const { games, warnings } = await readScoreSheet({ content, ...more }, calendar);
  return [...games.map(inWords), ...warnings.map(({ code }) => code)];
}

describe('a score sheet', () => {
  it.each([
    [onOneDay('Name,Game 1,Game 2,Game 3', 'Ann,150,171,'), ['1: Ann 150', '2: Ann 171']],
    [onOneDay('Bowler,G2,G1,Total', 'Ann,171,150,321', 'Bob,-,0,0'), ['1: Ann 150, Bob 0', '2: Ann 171']],
    [onOneDay('Name,1,2,Series', 'Ann,150,171,321'), ['1: Ann 150', '2: Ann 171']],
    ['Date Name Game 1 Game 2\n2024-02-03 Ann 150 171', ['1: Ann 150', '2: Ann 171']],
    [onOneDay('Round,Player,Score', '2,Ann,150.0', 'Game 2,Bob,98'), ['2: Ann 150, Bob 98']],
    [
      onOneDay('Name,Pins', 'Ann,150', 'Bob,-', 'ANN,171', 'Bob,98'),
      ['1: Ann 150', '2: ANN 171, Bob 98', 'fixture-skipped'],
    ],
    [onOneDay('Name,Score,Series', 'Ann,150,', 'Ann,171,321'), ['1: Ann 150', '2: Ann 171']],
    [
      onOneDay('Lane,Name,Score', '07,Ann,150', '8,Bob,98', 'Lane 7,Cy,120'),
      ['1 on 7: Ann 150, Cy 120', '1 on 8: Bob 98'],
    ],
    [
      onOneDay('Surname,First name,Scratch,Hcp,Total', 'Reed,Ann,150,20,170'),
      ['1: Ann Reed 150', 'columns-ignored'],
    ],
    [
      `${onOneDay('Lane,Game,Name,Score', '7,2,Ann,150')}\n,,,Bob,98\n,8,,Cy,120\n2024-02-03,,2,Dee,80`,
      ['2 on 7: Ann 150, Bob 98', '2 on 8: Cy 120', '2: Dee 80', 'dates-filled'],
    ],
    ...['Team total', 'Team A total', 'Scratch total:', 'Total pins'].map((name) => [
      onOneDay('Name,Score', 'Ann,150', `${name},150`),
      ['1: Ann 150', 'totals-skipped'],
    ]),
    ...[
      ['Hdcp,Total,Scratch', '40,210,170'],
      ['Total,Scratch', '210,170'],
      ['H/C,Total,Score', '40,210,170'],
      ['Handicap,Total,Total (scratch)', '40,210,170'],
      ['Hdcp,Game 1 total,Game 1 scratch', '40,210,170'],
      ['Hdcp,Game 1,Total,Scratch', '40,170,210,170'],
      ['Total (strikes),Score', '4,1.70E+02'],
    ].map(([headings, cells]) => [
      onOneDay(`Name,${headings}`, `Ann,${cells}`),
      ['1: Ann 170', 'columns-ignored'],
    ]),
    ['fixture_date,bowler_name,score\n2024-02-03,Ann,170', ['1: Ann 170']],
    [onOneDay('Name,Score', 'Joe Average,150', 'Total Recall,98'), ['1: Joe Average 150, Total Recall 98']],
    [onOneDay('Name,Game 1 (hcp),Game 1 (no hcp)', 'Ann,170,150'), ['1: Ann 150', 'columns-ignored']],
    [`${onOneDay('Name,Score', 'Ann,150')}\nDATE,NAME,SCORE`, ['1: Ann 150', 'header-skipped']],
    [
      onOneDay(`Name,${upTo(10, 'Frame ')},Score`, `Ann,${BY_FRAME},145`, `Bob${','.repeat(11)}98`),
      ['1: Ann rolled 145, Bob 98'],
    ],
    [
      onOneDay(`Name,${upTo(10, 'F')}`, `Ann${',9-'.repeat(10)}`, `Bob${',72'.repeat(10)}`),
      ['1: Ann rolled 90, Bob rolled 90'],
    ],
    [onOneDay(`Name,${upTo(21)}`, `Ann,${BY_ROLL}`), ['1: Ann rolled 133']],
    [onOneDay('Name,Rolls,Total', `Ann,"${BY_ROLL}",133`), ['1: Ann rolled 133']],
    [
      `Date,Name,${upTo(10, 'Frame ').replaceAll(',', ',,')},,,Total\n,,${'1,2,'.repeat(10)}3\n2024-02-03,Ann,${IN_BOXES},133`,
      ['1: Ann rolled 133', 'header-skipped'],
    ],
  ])('reads %j as %j', async (content, expected) => {
    expect(await read(content)).toEqual(expected);
  });

  it("takes the sender's player and lane where it has none", async () => {
    expect(await read(onOneDay('Score', '150', '171'), { player: 'Eve', lane: '03' })).toEqual([
      '1 on 3: Eve 150',
      '2 on 3: Eve 171',
    ]);
    await expect(read(onOneDay('Score', '150'))).rejects.toThrow('--player');
  });

  it('takes a total beside a handicap once it is given its role', async () => {
    const columns = { Total: 'score' };
    expect(await read(onOneDay('Name,Hdcp,Total', 'Ann,40,170'), { columns })).toEqual([
      '1: Ann 170',
      'columns-ignored',
    ]);
  });

  it('keeps the date and lane of an emptied line for the rows under it', async () => {
    const content = 'Date,Lane,Name,Game 1\n2024-04-03,1,Ann,150\n2024-04-10,2,Bob,lots\n,,Cy,130';
    const { games } = await readScoreSheet({ content, mends: [{ line: 3, text: '' }] }, calendar);
    expect(games.map((game) => `${game.playedOn} ${inWords(game)}`)).toEqual([
      '2024-04-03 1 on 1: Ann 150',
      '2024-04-10 1 on 2: Cy 130',
    ]);
  });

  it('doubts every row whose name holds a symbol in an assumed encoding', async () => {
    const names = ['Jos\xe9', 'O\x92Brien', ...Array(120).fill('Pawe\xb3')];
    const content = Buffer.from(onOneDay('Name,Score', ...names.map((name) => `${name},100`)), 'latin1');
    const { warnings } = await readScoreSheet({ content }, calendar);
    expect(warnings.flatMap(({ line }) => line ?? [])).toEqual(
      Array.from({ length: 120 }, (_, at) => at + 4),
    );
  });

  it('takes a row that stops early as a withdrawal only if asked to', async () => {
    const content = onOneDay(`Name,${upTo(21, 'Roll ')}`, `Ann,${BY_ROLL}`, 'Bob,3,4');
    await expect(read(content)).rejects.toThrow('unfinished: "withdraw"');
    expect(await read(content, { unfinished: 'withdraw' })).toEqual([
      '1: Ann rolled 133, Bob left',
      'player-withdrawn',
    ]);
  });

  it.each([
    [onOneDay('Name,Score', 'Ann,301'), '"301" under "Score" is not a game\'s score'],
    [onOneDay('Name,Score (with handicap)', 'Ann,170'), 'no column for score'],
    ...['\t', ', ', ' | '].map((separator) => [
      'Date,Bowler,Total Strikes,Final\n2024-02-03,Ann,4,170'.replaceAll(',', separator),
      'no column for score',
    ]),
    ['Date Bowler Total Strikes Final\n2024-02-03 Ann 4 170', '"Strikes" may be part of another'],
    [onOneDay('Name,Hdcp,Total', 'Ann,40,210'), '"Total" may include the handicap'],
    [onOneDay('Name,Rolls,Hdcp,Total', 'Ann,,40,210'), '"Total" may include the handicap'],
    [onOneDay('Name,Score', 'Ann,150.5'), "not a game's score"],
    [onOneDay('Lane,Name,Score', '#REF!,Ann,150'), "a spreadsheet's error"],
    [onOneDay('First name,Surname,Score', 'Ann,#¡REF!,150'), "a spreadsheet's error"],
    [onOneDay('Name,Score', 'Err:502,150'), "a spreadsheet's error"],
    [onOneDay('Name,Score', ',150'), 'the name is missing'],
    [onOneDay('Name,Score', '150'), 'a number in place of the name'],
    [onOneDay('Name,Score', 'Reed, Ann,150'), 'more cells than headings'],
    [`${onOneDay('Name,Score', 'Ann,150')}\n2024-02-03;Bob;98`, 'is one cell'],
    [onOneDay('Name,Game 1,Game 2,Total', 'Ann,150,171,331'), 'given as 331, but the games come to 321'],
    [
      onOneDay('Name,Game,Score', 'Ann,1,150', 'ann,1,171'),
      'Line 3: ann has a score in game 1 of 2024-02-03 already',
    ],
    [onOneDay('Name,Game,Score', 'Ann,,150'), "the game's number is missing"],
    [
      onOneDay(`Name,${upTo(10, 'Frame ')},Score`, `Ann,${BY_FRAME},146`),
      'given as 146, but the rolls score 145',
    ],
    [onOneDay(`Name,${upTo(21, 'Roll ')}`, 'Ann,8,7'), 'in frame 1, 8 and 7 make 15 pins'],
    [
      onOneDay(
        'Name,Score',
        ...upTo(101, 'P')
          .split(',')
          .map((name) => `${name},100`),
      ),
      'Add a Lane column',
    ],
    [`2024-02-03,Ann,150\n${onOneDay('Name,Score', 'Bob,98')}`, 'above the header'],
  ])('refuses %j', async (content, cause) => {
    await expect(read(content)).rejects.toMatchObject({
      code: 'invalid-file',
      message: expect.stringContaining(cause),
    });
  });

  it("does not take snooker's scores for its own", async () => {
    expect(await scoreSheetFit({ content: onOneDay('Name,Score', 'Ann,150') })).toBe(1);
    expect(await scoreSheetFit({ content: onOneDay('Name,Score', 'Ann,3-1') })).toBeLessThan(1);
  });
});

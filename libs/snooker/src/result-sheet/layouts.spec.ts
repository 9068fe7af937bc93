import { Calendar } from '@scorebook/settings';
import { notationOf } from '../domain/written-result';
import { readResultSheet } from './read-result-sheet';

const calendar = new Calendar('UTC', () => Date.parse('2025-06-01'));

/** Ann plays Bob on one day in every row. */
const annAndBob = (headings, ...rows) =>
  [`Date,Home,Away,${headings}`, ...rows.map((row) => `2024-02-03,Ann,Bob,${row}`)].join('\n');

const inWords = ({ players, frames, framesWon, breaks }) =>
  [
    framesWon ? `count ${framesWon.join('-')}` : frames.map(notationOf).join(' '),
    ...breaks.map(({ seat, points }) => `${players[seat]} ${points}`),
  ].join(', ');

/** Each match, and then each warning's code. */
async function read(content, more = {}) {
  const { rows, warnings } = await readResultSheet({ content, ...more }, calendar);
  return [...rows.map(inWords), ...warnings.map(({ code }) => code)];
}

describe('a pair of numbers', () => {
  it.each([
    [annAndBob('Score', '3-1', '2:2'), ['count 3-1', 'count 2-2']],
    [
      annAndBob('Home score,Away score', '3,1', '0,0', ','),
      ['count 3-1', 'fixture-skipped', 'fixture-skipped'],
    ],
    [annAndBob('Frames,Score', '4,3-1'), ['count 3-1', 'columns-ignored']],
    ['Date,Name,Opponent,Result,For,Against\n2024-02-03,Ann,Bob,W,３,1.0', ['count 3-1', 'columns-ignored']],
    ['Date,Winner,Loser,Score\n2024-02-03,Ann,Bob,3-1', ['count 3-1']],
    [annAndBob('Score,Frames', '3-1,', '1-0,72-31'), ['count 3-1', '72-31']],
    [
      annAndBob('Frames,For,Against', 'postponed,1,1', ',2,'),
      Array(2).fill(['columns-disagree', 'fixture-skipped']).flat(),
    ],
    [annAndBob('Frames', '3-1', '72-31; 20-61'), ['count 3-1', '72-31 20-61']],
    [annAndBob('Frames', '61-20', '12-70'), ['61-20', '12-70']],
    [annAndBob('Score 1,Score 2', '61,20', '12,70'), ['61-20 12-70']],
    [`${annAndBob('Score 1,Score 2', '61,20')}\n,bob,ann,70,12`, ['61-20 12-70', 'dates-filled']],
    [`${annAndBob('Score 1,Score 2', '61,20')}\n2024-02-04,Ann,Bob,12,70`, ['61-20', '12-70']],
  ])('in %j is read as %j', async (content, expected) => {
    expect(await read(content)).toEqual(expected);
  });

  it('is what the sender says where the sheet has both kinds', async () => {
    const content = annAndBob('Score', '18-17', '20-15');
    await expect(read(content)).rejects.toThrow(/^Line 2: 18-17 .* 20-15 \(line 3\).*--scores/);
    expect(await read(content, { scores: 'frames' })).toEqual(['count 18-17', 'count 20-15']);
    expect(await read(content, { scores: 'points' })).toEqual(['18-17', '20-15', 'unlikely-score']);
  });

  it('may be league points if it is not the count of the frames beside it', async () => {
    expect(await read(annAndBob('Frames,Home points,Away points', '72-31,2,0', ',2,0'))).toEqual([
      '72-31',
      'columns-disagree',
      'fixture-skipped',
    ]);
  });
});

describe('a break', () => {
  it.each([
    [
      ['86-37 (54)', '62-41 (30)', '20-70 (50)'],
      ['86(54)-37', '62(30)-41', '20-70(50)'],
    ],
    [['62-41 (30)'], ['62-41(30)', 'break-owner-unsure']],
    [
      ['62-41 (30)', '70(50)-2'],
      ['62-41(30)', '70(50)-2'],
    ],
    [['41-62 (30)'], ['41-62(30)']],
  ])('after the frames %j is read as %j', async (rows, expected) => {
    expect(await read(annAndBob('Frames', ...rows))).toEqual(expected);
  });

  it.each([
    ['Frames,Breaks', '104-0,104', ['104-0, Ann 104']],
    ['Frames,Breaks', '72(50)-61,50', ['72(50)-61']],
    ['Frames,Breaks', '90-12; 3-70,"Ann 54, 31; Bob 61"', ['90-12 3-70, Ann 54, Ann 31, Bob 61']],
    ['Score,Breaks', '3-2,"54 (Bob), 70 (Ann)"', ['count 3-2, Bob 54, Ann 70']],
    ['Score,High break,Break by', '3-2,64,bob', ['count 3-2, Bob 64']],
    ['Score,Home break,Away break', '3-2,-,"31, 40"', ['count 3-2, Bob 31, Bob 40']],
    ['Home points,Away points,Breaks', '20,81,55', ['20-81, Bob 55']],
    ['Frames,Break 1,Break 2,Break 3', '90-12,54,31,', ['90-12, Ann 54, Ann 31']],
    ['Score,Home break', '3-2,54 + 61*', ['count 3-2, Ann 54, Ann 61']],
    ['Frames,Breaks', '62-41,#DIV/0!', ['62-41', 'columns-disagree']],
    ['Frames,High break', '62-41,30', ['62-41', 'columns-disagree']],
    ['Frames,Away break', '62-41,50', ['62-41', 'columns-disagree']],
  ])('under %s in %s is read as %j', async (headings, row, expected) => {
    expect(await read(annAndBob(headings, row))).toEqual(expected);
  });

  it("is not the number in a namesake's name", async () => {
    const content = 'Date,Home,Away,Score,Breaks\n2024-02-03,Jo Li,Jo Li (2),3-1,Jo Li (2) 54; Jo Li 61';
    expect(await read(content)).toEqual(['count 3-1, Jo Li (2) 54, Jo Li 61']);
  });

  it.each(['<20', '50+', '2×50', '50 x2', '54 (2)', '54?', '-5'])('is not invented from %s', async (cell) => {
    await expect(read(annAndBob('Home break,Score', `${cell},3-1`))).rejects.toThrow('is not a break');
  });

  it.each(['#DIV/0!', '#N/A', '#¡VALOR!', '#ÉRTÉK!', '#####', 'Err:502'])('is never %s', async (cell) => {
    await expect(read(annAndBob('Score,Home break', `3-1,${cell}`))).rejects.toThrow(
      `"${cell}" is a spreadsheet's error`,
    );
  });
});

describe("a row's other cells", () => {
  it.each([
    [annAndBob('Frames', 'w/o', 'Ann (walkover)'), ['walkover-skipped', 'walkover-skipped']],
    [annAndBob('Home score,Away score', 'forfeit,'), ['walkover-skipped']],
    [
      annAndBob('Score,Notes', '3-0,Walkover', '3-1,Bob to forfeit next week'),
      ['count 3-1', 'columns-ignored', 'walkover-skipped'],
    ],
    [annAndBob('For,Against,Notes', '61,20,forfeit'), ['61-20', 'columns-ignored']],
    [
      'Date,Home,Away,Score\n2024-02-03,Ann,BYE,3-0\n2024-02-03,Bob,Bye,\n2024-02-03,Cy,Wo,3-1',
      ['count 3-1', 'walkover-skipped', 'fixture-skipped'],
    ],
    [annAndBob('Score,Winner', '3-1,1', '1-3,2'), ['count 3-1', 'count 1-3']],
    [annAndBob('Frames', '72-31 conceded; 20-61 (conceded)'), ['72-31 20-61']],
    [annAndBob('Score,Winner', '3-1,home', '1-3,BOB', '2-2,draw'), ['count 3-1', 'count 1-3', 'count 2-2']],
    [annAndBob('Score 1,Score 2,Winner', '61,20,Ann', '12,70,Ann', '50,9,Ann'), ['61-20 12-70 50-9']],
    [annAndBob('Frames,Winner', '72-31,Bob'), ['72-31', 'columns-disagree']],
  ])('in %j give %j', async (content, expected) => {
    expect(await read(content)).toEqual(expected);
  });

  it.each([
    [annAndBob('Score,Winner', '3-1,Bob'), 'the winner is given as "Bob", but by the scores it is Ann'],
    ['Date,Winner,Loser,Score\n2024-02-03,Ann,Bob,1-3', 'by the scores it is Bob'],
    [annAndBob('Score,Breaks', '3-1,64'), 'either player could have made the break of 64'],
    [annAndBob('Score,Breaks,Break by', '3-1,64,Cy'), '"Cy", who is neither player'],
    [annAndBob('Score,Home break', '3-1,156'), 'a break of 156 is not possible'],
    [annAndBob('Home points,Away points,Away break', '61,20,30'), "does not fit Bob's scores"],
    [annAndBob('Home score,Away score', '3,'), 'is not a score'],
    [annAndBob('Home score,Away score', '50,50'), 'cannot end level'],
    [annAndBob('Score', '3-1', '03-Jan'), 'Excel has made a date'],
    ['Date,Home,Away,For,Against\n2024-02-03,Reed, Ann,Bob,3,1', 'more cells than headings'],
    [`${annAndBob('For,Against', '3,1')}\n2024-02-03;Ann;Bob;3;1`, 'another separator'],
  ])('in %j make a bad line', async (content, cause) => {
    await expect(read(content)).rejects.toMatchObject({
      code: 'invalid-file',
      message: expect.stringContaining(cause),
    });
  });

  it('cannot make a match of more than 199 frames', async () => {
    await expect(read(annAndBob('For,Against', ...Array(200).fill('61,20')))).rejects.toThrow(
      'at most 199 frames',
    );
  });
});

import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { everythingIn, expectVerified, folderOf, gameFile, rowsOf } from '../support/club';
import { ROOT, Scorebook } from '../support/scorebook';

let club: Scorebook;
beforeEach(async () => {
  club = await Scorebook.empty();
});

const clubFolder = () =>
  folderOf({
    '.DS_Store': '\0',
    '2023/Game_1_2023_01_05': gameFile({ Ann: 70, Bob: 60 }),
    '2023/Game_1_2023_01_05 (1)': gameFile({ Ann: 70, Bob: 60 }),
    '2023/Game_1_2023_01_05 (2)': gameFile({ Ann: 70, Bob: 61 }),
    '2023/Game_2_2023_01_05': 'Ann,8,7',
    '2023/Game_10_2023_01_05': gameFile({ Ann: 50, Cy: 50 }),
    // Named like a game, but the content decides.
    'Game_3_2023_01_05.txt': 'Date,Home,Away,Frames\n2023-01-05,Ann,Dee,70-20',
    'rules.pdf': '%PDF-1.7\n\0',
  });

it('prints the scorecards and the winner of one file', async () => {
  const printed = await club.output('import', path.join(ROOT, 'examples/Game_2_2024_11_15'));
  expect(printed).toMatch(/^Sjaak +1 4 +4 5 +6 \/ +5 \/ +X +- 1 +7 \/ +6 \/ +X +2 \/ 6 +133 +1$/m);
  expect(printed).toContain('Winner: Sjaak\nNew players: Sjaak, Piet\n');
});

it('goes through a folder and past its bad files, and says the same in a dry run', async () => {
  const folder = clubFolder();
  const outcomes = [
    { file: path.join(folder, '2023/Game_1_2023_01_05'), result: 'Ann', newPlayers: ['Ann', 'Bob'] },
    { duplicate: true, newPlayers: [] },
    { error: { status: 409, code: 'already-exists' } },
    { error: { status: 422, errors: [{ line: 1 }] } },
    { result: 'Draw: Ann, Cy', newPlayers: ['Cy'] },
    { imported: 1, newPlayers: ['Dee'] },
    { error: { detail: expect.stringContaining('PDF') } },
  ];
  const summary = '7 files: 3 imported, 1 unchanged, 3 refused.';
  await club.output('keys', 'list');
  const empty = await everythingIn(club);

  const rehearsal = await club.run('import', folder, '--format', 'json', '--dry-run');
  expect(JSON.parse(rehearsal.stdout)).toMatchObject(outcomes);
  expect(rehearsal).toMatchObject({
    status: 1,
    stderr: '7 files: 3 to import, 1 unchanged, 3 refused. This was a dry run: nothing was written.\n',
  });
  expect(await everythingIn(club)).toBe(empty);

  const real = await club.run('import', folder, '--format', 'json');
  expect(JSON.parse(real.stdout)).toMatchObject(outcomes);
  expect(real).toMatchObject({ status: 1, stderr: `${summary}\n` });

  const again = await club.run('import', folder, '--format', 'csv');
  expect(parse(again.stdout, { bom: true, columns: true })).toMatchObject(
    'unchanged unchanged refused refused unchanged unchanged refused'
      .split(' ')
      .map((outcome) => ({ outcome })),
  );
  await expectVerified(club);
});

it('takes the date, the number, the order of dates and a reason to replace from its flags', async () => {
  const folder = folderOf({
    first: gameFile({ Ann: 70 }),
    second: gameFile({ Ann: 71 }),
    sheet: 'Date,Home,Away,Frames\n03/04/2023,Ann,Bob,70-20',
  });
  const slot = ['--date', '2023-02-01', '--number', '4'];
  await club.output('import', path.join(folder, 'first'), ...slot);
  const replaced = await club.output(
    'import',
    path.join(folder, 'second'),
    ...slot,
    '--replace',
    '--reason',
    'A pin fell late',
  );
  await club.output('import', path.join(folder, 'sheet'), '--date-order', 'dmy');

  expect(replaced).toContain('1 file: 1 replaced.');
  expect(
    await rowsOf(club, 'SELECT played_on::text, game_number, score FROM reporting.bowling_results'),
  ).toEqual([['2023-02-01', 4, 71]]);
  expect(await rowsOf(club, 'SELECT DISTINCT played_on::text FROM reporting.snooker_scores')).toEqual([
    ['2023-04-03'],
  ]);
  await expectVerified(club);
});

it('imports more files than share a commit, with a line for each', async () => {
  const files = Array.from({ length: 205 }, (_, number) => [
    `Game_${number + 1}_2023_03_01`,
    gameFile({ Ann: 10, Bob: 20 }),
  ]);
  const { status, stdout, stderr } = await club.run(
    'import',
    folderOf(Object.fromEntries(files)),
    '--accept',
    'same-as-another',
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout.match(/: imported\. Winner: Bob$/gm)).toHaveLength(205);
  expect(
    await rowsOf(club, 'SELECT player, total_pins, wins FROM reporting.bowling_yearly_averages ORDER BY 1'),
  ).toEqual([
    ['Ann', 2_050, 0],
    ['Bob', 4_100, 205],
  ]);
  await expectVerified(club);
});

it('imports the examples that need no competition', async () => {
  const files = ['Game_2_2024_11_15', 'summer-ladder.csv', 'tuesday-scores.csv', 'winter-league.csv'];
  expect(await club.output('import', ...files.map((file) => path.join(ROOT, 'examples', file)))).toContain(
    '4 files: 4 imported.',
  );
  await expectVerified(club);
});

it('tells the three kinds apart, and gives no file the errors of another sport', async () => {
  const folder = folderOf({
    'a.csv': 'Date,Name,Opponent,Game 1,Game 2\n2023-03-03,Ann,Bob,100,120',
    'b.csv': 'Date,Winner,Loser,Score\n2023-03-03,Ann,Bob,3-1',
    'c.csv': 'Date,Home,Away,Score\n2023-03-03,Ann,Bob,3-x',
    'd.csv': `Date,Name,Gegner,Score${'\n2023-03-03,Ann,Bob,3-1'.repeat(300)}`,
  });
  const { stdout } = await club.run('import', folder, '--format', 'json');
  expect(JSON.parse(stdout)).toMatchObject([
    { kind: 'scores', imported: 2 },
    { kind: 'results', imported: 1 },
    { error: { detail: expect.stringContaining('Frame 1 ("3-x")') } },
    { error: { errors: [], detail: expect.stringMatching(/game file.*result sheet.*score sheet/) } },
  ]);
  expect((await club.run('import', path.join(folder, 'd.csv'), '--kind', 'results')).stdout).toMatch(
    /no column for player 1.*\n +Columns: Date=date, Name=ignore, Gegner=ignore, Score=frames/,
  );
});

it('knows a score sheet that has an opponent, or lacks a column', async () => {
  const folder = folderOf({
    'a.csv': 'Date,Player,Opponent,Score\n2023-03-03,Ann,Owls,219',
    'b.csv': 'Date,Player,Opponent,Result,Game 1\n2023-03-04,Ann,Owls,5-2,150',
    'c.csv': 'League,Date,Week,Game1,Game2,Game3\nautumn,2023-10-17,1,91,78,97',
    'd.csv': `Bowler,Game 1,Game 2${'\nAnn,120,130'.repeat(300)}`,
    'e.csv': 'Date,Player,Opponent,Hdcp,Total\n2023-03-05,Ann,Owls,40,210',
    'f.csv': 'Date,Player,Opponent,Score,Against\n2023-03-06,Ann,Bob,104,0',
  });
  const { stdout } = await club.run('import', folder, '--format', 'json');
  const refusedFor = (cause: string) => ({ error: { detail: expect.stringContaining(cause) } });
  expect(JSON.parse(stdout)).toMatchObject([
    { kind: 'scores', imported: 1 },
    { kind: 'scores', imported: 1 },
    refusedFor('--player'),
    refusedFor('no column for date'),
    refusedFor('may include the handicap'),
    { kind: 'results', imported: 1 },
  ]);
});

it('passes each flag to the kinds that take it', async () => {
  const folder = folderOf({
    Game_1_2023_04_01: `${gameFile({ Ann: 70 })}\nBob,3,4`,
    'results.csv': Buffer.from('Date,Home,Away,W=,L\n2023-04-01,Ann,Pawe\xb3,20,15', 'latin1'),
    'scores.csv': 'Date,Score\n2023-04-02,150',
  });
  const flags = ['--lane', '07', '--unfinished', 'withdraw', '--player', 'Eve', '--encoding', 'windows-1250'];
  const roles = ['--column', 'W==score1', '--column', 'E=score2', '--scores', 'frames'];
  const sheet = path.join(folder, 'results.csv');
  expect((await club.run('import', sheet, ...flags, ...roles, '--known-players')).status).toBe(1);
  expect(await club.output('import', sheet, ...flags, ...roles)).toContain('New players: Ann, Paweł');
  await club.output(
    'import',
    path.join(folder, 'Game_1_2023_04_01'),
    path.join(folder, 'scores.csv'),
    ...flags,
  );

  expect(await rowsOf(club, 'SELECT player, lane, score FROM reporting.bowling_results ORDER BY 1')).toEqual([
    ['Ann', '7', 70],
    ['Eve', '7', 150],
  ]);
  expect(await rowsOf(club, `SELECT frames_won FROM reporting.snooker_matches ORDER BY 1`)).toEqual([
    [15],
    [20],
  ]);
});

it('prints each doubt with the way to settle it, and goes ahead with --accept', async () => {
  const folder = folderOf({ 'r.csv': 'Date,Home,Away,Frames\n2023-05-02,Ann,Bob,72-311' });
  expect(await club.run('import', folder)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/In doubt \(unlikely-score\): Line 2: .*\n.*add --accept unlikely-score/),
  });
  expect((await club.run('import', folder, '--accept', 'anything')).status).toBe(2);
  expect(await club.output('import', folder, '--accept', 'unlikely-score')).toMatch(
    /1 new match.*Warning: Line 2/s,
  );
  expect(await club.output('import', folder)).toContain('1 file: 1 unchanged.');
});

it('undoes several imports together or not at all, in whatever order they are given', async () => {
  const imported = async (row: string, ...flags: string[]) => {
    const folder = folderOf({ 'night.csv': `Date,Name,Game 1\n${row}` });
    return JSON.parse(await club.output('import', folder, '--format', 'json', ...flags))[0].importId;
  };
  const first = await imported('2023-01-05,Ann,150');
  const mend = await imported('2023-01-05,Ann,160', '--replace', '--reason', 'Mistyped');
  const other = await imported('2023-01-12,Bob,140');
  const undo = (...args: string[]) => club.run('imports', 'undo', ...args, '--reason', 'Wrong files');
  const before = await everythingIn(club);

  for (const flags of [[], ['--dry-run']])
    expect(await undo(other, first, ...flags)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(`^${first}: The game .* changed.*\nNothing was undone.\n$`),
    });
  expect((await undo(other, randomUUID())).stderr).toContain('There is no import');
  const answers = [
    { importId: other, voided: 1, removedPlayers: ['Bob'] },
    { importId: mend, restored: 1, removedPlayers: [] },
    { importId: first, voided: 1, removedPlayers: ['Ann'] },
  ];
  const all = [first, other, mend, first, '--format', 'json'];
  expect(JSON.parse((await undo(...all, '--dry-run')).stdout)).toMatchObject(answers);
  expect(await everythingIn(club)).toBe(before);

  expect(JSON.parse((await undo(...all)).stdout)).toMatchObject(answers);
  expect(await rowsOf(club, 'SELECT FROM reporting.bowling_results')).toEqual([]);
  await expectVerified(club);
});

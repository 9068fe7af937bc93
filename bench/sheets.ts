import fs from 'node:fs';
import path from 'node:path';
import { Client } from './client';
import { type Result, interleaved, millisecondsOf, timeAgainst } from './measuring';
import { maximum, member } from './play';
import type { Postgres } from './postgres';
import { SCOREBOOK, createKey, run, serve } from './processes';
import { RELEASES, programOf } from './releases';

const ROUNDS = 3;
const [FEW, MANY] = [2_000, 20_000];
const ROWS_IN_NIGHT = 20;

const dateOf = (row: number) =>
  new Date(Date.UTC(2015, 0, 1 + Math.floor(row / ROWS_IN_NIGHT))).toISOString().slice(0, 10);

const SHEETS = {
  'result sheet': {
    command: 'ImportResultSheet',
    header: 'Date,Home,Away,Frames',
    row: (row: number) => [
      dateOf(row),
      member(row),
      member(row + 7),
      `${60 + (row % 60)}(50)-31; 20-61; 66-48`,
    ],
  },
  'score sheet': {
    command: 'ImportScoreSheet',
    header: 'Date,Lane,Name,Game 1,Game 2,Game 3',
    row: (row: number) => [
      dateOf(row),
      1 + (row % 5),
      member(row),
      100 + (row % 101),
      120 + (row % 89),
      90 + (row % 97),
    ],
  },
};

export async function* measureSheets(postgres: Postgres): AsyncGenerator<Result> {
  for (const [name, { command, header, row }] of Object.entries(SHEETS)) {
    const sheetOf = (rows: number) =>
      [header, ...Array.from({ length: rows }, (_, index) => row(index).join())].join('\n');
    const work = `A ${name} of ${MANY.toLocaleString('en')} rows`;
    const { few, many, before } = await interleaved(ROUNDS, {
      few: () => timeImport(postgres, sheetOf(FEW)),
      many: () => timeImport(postgres, sheetOf(MANY)),
      before: () => timeImport(postgres, sheetOf(MANY), programOf(RELEASES.second)),
    });
    yield timeAgainst(`${work}, against ${RELEASES.second}`, many, before, { atMost: 0.5 });
    yield timeAgainst(work, many, few, { atMost: 12 }, `for ${FEW.toLocaleString('en')}`);
    const { longestWait, whole } = await timeWaits(postgres, command, sheetOf(MANY));
    yield timeAgainst(
      `${work}: the longest wait of a command`,
      longestWait,
      whole,
      { atMost: 0.33 },
      'to import',
    );
  }
  yield* measureLeagueSheets(postgres);
}

const [TEAMS, MATCHES] = [16, 9];

/** Seasons of 240 fixtures, a third of whose cards have nine matches and the rest eight. */
function leagueRows(seasons: number): { fixture: string; match: string }[] {
  return Array.from({ length: seasons * TEAMS * (TEAMS - 1) }, (_, fixture) => {
    const [week, tie] = [Math.floor(fixture / (TEAMS / 2)), fixture % (TEAMS / 2)];
    const teams = [tie, TEAMS / 2 + ((tie + week) % (TEAMS / 2))];
    const date = new Date(Date.UTC(2015, 0, 1 + 7 * week)).toISOString().slice(0, 10);
    return Array.from({ length: fixture % 3 === 0 ? MATCHES : MATCHES - 1 }, (_, match) => {
      const players = teams.map((team, side) =>
        member(3 * team + (side === 0 ? match % 3 : Math.floor(match / 3))),
      );
      const frames = `${60 + (week % 60)}(50)-${31 + Math.floor(week / 60)}; 20-61; 66-48`;
      return {
        fixture: teams.map((team) => `Team ${team + 1}`).join(),
        match: [date, ...players, frames].join(),
      };
    });
  }).flat();
}

export async function* measureLeagueSheets(postgres: Postgres, rounds = ROUNDS): AsyncGenerator<Result> {
  const header = 'Date,Home player,Away player,Frames';
  const cards = (seasons: number) =>
    [
      `Home team,Away team,${header}`,
      ...leagueRows(seasons).map(({ fixture, match }) => `${fixture},${match}`),
    ].join('\n');
  const { season, results, tenfold } = await interleaved(rounds, {
    season: () => timeImport(postgres, cards(1), SCOREBOOK, 'Premier'),
    results: () => timeImport(postgres, [header, ...leagueRows(1).map(({ match }) => match)].join('\n')),
    tenfold: () => timeImport(postgres, cards(10), SCOREBOOK, 'Premier'),
  });
  yield timeAgainst(
    'A league sheet of 240 fixtures and 2,000 matches',
    season,
    results,
    { atMost: 2 },
    'as a result sheet',
  );
  yield timeAgainst('A league sheet of 2,400 fixtures', tenfold, season, { atMost: 12 }, 'for 240');
}

/** Into an empty record book. The whole run of the program counts. */
async function timeImport(
  postgres: Postgres,
  sheet: string,
  program = SCOREBOOK,
  league?: string,
): Promise<number> {
  const file = path.join(postgres.folder, 'sheet.csv');
  fs.writeFileSync(file, sheet);
  const database = await postgres.createDatabase();
  // This migrates the database, which is not the import's work.
  const key = await createKey(database, 'admin', program);
  if (league) {
    const server = await serve(database, program);
    const desk = new Client(server.url, key);
    await desk.send('CreateCompetition', { name: league, sport: 'snooker', rules: { matches: MATCHES } });
    desk.close();
    await server.stop();
  }
  return millisecondsOf(() =>
    run(database, program, 'import', file, ...(league ? ['--competition', league] : [])),
  );
}

/** One client sends the sheet while another scores. */
async function timeWaits(postgres: Postgres, command: string, content: string) {
  const database = await postgres.createDatabase();
  const key = await createKey(database);
  const server = await serve(database, SCOREBOOK);
  const [desk, table] = [new Client(server.url, key), new Client(server.url, key)];
  const measured = { longestWait: 0, whole: 0 };
  const importing = millisecondsOf(() => desk.send(command, { fileName: 'sheet.csv', content })).then(
    (ms) => (measured.whole = ms),
  );
  for (let frame = 0; measured.whole === 0; frame++) {
    for (const stroke of maximum(frame))
      measured.longestWait = Math.max(
        measured.longestWait,
        await millisecondsOf(() => table.send(...stroke)),
      );
  }
  await importing;
  for (const client of [desk, table]) client.close();
  await server.stop();
  return measured;
}

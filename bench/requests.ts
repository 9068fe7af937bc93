import { Client, type Command } from './client';
import type { History } from './history';
import { type Result, interleaved, millisecondsOf, timeAgainst } from './measuring';
import { COMMANDS_IN_MAXIMUM, LAST_YEAR, maximum, member } from './play';
import type { Postgres } from './postgres';
import { SCOREBOOK, run, serve } from './processes';
import { RELEASES, programOf } from './releases';
import { upTo } from './season';

const START_ROUNDS = 5;
const OWN_AWARDS = 50;
const AWARDS = `/v1/reports/awards?year=${LAST_YEAR}`;

type Path = (history: History, turn: number) => string;

/** `commands` is the most that it may cost, in commands, and `growth` with ten times the history. */
const READS: { work: string; rounds: number; path: Path; commands?: number; growth?: number }[] = [
  {
    work: 'A replay',
    rounds: 300,
    path: ({ frameIds }, turn) =>
      `/v1/snooker/frames/${frameIds[(turn * 97) % frameIds.length] ?? ''}/replay`,
  },
  { work: 'A page of 50 frames', rounds: 100, path: () => '/v1/snooker/frames', commands: 3 },
  { work: 'A page of 50 games', rounds: 100, path: () => '/v1/bowling/games', commands: 4 },
  {
    work: "A page of one player's games",
    rounds: 100,
    path: (_history, turn) => `/v1/bowling/games?player=${encodeURIComponent(member(turn))}`,
  },
  { work: "One year's awards", rounds: 15, path: () => AWARDS, commands: 20 },
  { work: "A member's own page", rounds: 50, path: () => '/v1/players/Bowler%201/overview', growth: 1.5 },
  { work: 'The inbox', rounds: 50, path: () => '/v1/inbox', growth: 1.5 },
];

const grown = (work: string, { small, large }: { small: number; large: number }, atMost = 2) =>
  timeAgainst(`${work}, ten times the history`, large, small, { atMost });

export async function* measureStartUp(
  postgres: Postgres,
  small: History,
  large: History,
): AsyncGenerator<Result> {
  const startUp = async ({ database }: History) => {
    const start = performance.now();
    const server = await serve(database, SCOREBOOK);
    const ms = performance.now() - start;
    await server.stop();
    return ms;
  };
  const ms = await interleaved(START_ROUNDS, { small: () => startUp(small), large: () => startUp(large) });
  yield grown('Starting the server', ms);

  const report =
    (database: string, program = SCOREBOOK) =>
    () =>
      millisecondsOf(() => run(database, program, 'report', 'bowling', '--year', String(LAST_YEAR)));
  // An earlier release cannot open today's database, so it gets the year's games in one of its own.
  const [released, own] = [programOf(RELEASES.second), await postgres.createDatabase()];
  await run(own, released, 'import', small.gameFiles);
  await postgres.settle(own);
  const reports = await interleaved(START_ROUNDS, {
    small: report(small.database),
    large: report(large.database),
    before: report(own, released),
  });
  yield grown('`scorebook report`', reports);
  yield timeAgainst(`\`scorebook report\`, against ${RELEASES.second}`, reports.small, reports.before, {
    atMost: 0.5,
  });
}

export async function* measureRequests(
  ...histories: [small: History, large: History]
): AsyncGenerator<Result> {
  const [small, large] = [await open(histories[0]), await open(histories[1])];
  yield grown('A command', await interleaved(150, { small: small.command, large: large.command }));
  for (const { work, rounds, path, commands, growth } of READS) {
    const ms = await interleaved(rounds, {
      small: () => small.read(path),
      large: () => large.read(path),
      command: commands ? large.command : () => Promise.resolve(NaN),
    });
    yield grown(work, ms, growth);
    if (commands) yield timeAgainst(work, ms.large, ms.command, { atMost: commands }, 'for a command');
  }

  await large.client.batch(
    upTo(40).map((number) => ['AddToGroup', { player: member(number * 5), group: `Group ${number % 4}` }]),
  );
  const awardsWith = (own: Command[], afterwards: Command[]) => async () => {
    if (own.length > 0) await large.client.batch(own);
    const ms = await large.read(() => AWARDS);
    if (own.length > 0) await large.client.batch(afterwards);
    return ms;
  };
  const awards = upTo(OWN_AWARDS).map(ownAward);
  const { own, builtIn } = await interleaved(9, {
    own: awardsWith(
      awards.map((terms) => ['DefineAward', terms]),
      awards.map(({ award }) => ['RetireAward', { award }]),
    ),
    builtIn: awardsWith([], []),
  });
  yield timeAgainst(`One year's awards with ${OWN_AWARDS} of the club's own`, own, builtIn, { atMost: 2 });
  await Promise.all([small.close(), large.close()]);
}

async function open(history: History) {
  const server = await serve(history.database, SCOREBOOK);
  const client = new Client(server.url, history.key);
  let turn = 0;
  return {
    client,
    read: (path: Path) => millisecondsOf(() => client.get(path(history, turn++))),
    command: async () => {
      // Today's play, which changes no earlier year.
      const ms = await millisecondsOf(async () => {
        for (const command of maximum(turn++)) await client.send(...command);
      });
      return ms / COMMANDS_IN_MAXIMUM;
    },
    close() {
      client.close();
      return server.stop();
    },
  };
}

const FIGURES = {
  bowling: ['average', 'highGame', 'highSeries', 'twoHundreds', 'strikeRate', 'improvement', 'wins'],
  snooker: ['wins', 'highestBreak', 'centuries', 'potSuccess', 'winRate'],
};

/** Of both sports; some for a group, some by the month, and some with a qualification. */
function ownAward(number: number) {
  const sport = number % 2 ? 'snooker' : 'bowling';
  return {
    award: `award-${number}`,
    title: `Award ${number}`,
    sport,
    figure: FIGURES[sport][number % FIGURES[sport].length],
    group: number % 3 ? `Group ${number % 4}` : undefined,
    per: number % 7 < 2 ? 'month' : undefined,
    qualified: number % 5 === 0,
  };
}

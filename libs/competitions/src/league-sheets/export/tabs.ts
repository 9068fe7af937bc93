// A competition in the shapes that a league sheet is read in.

import type { Records } from '@scorebook/event-store';
import { matchAsWritten } from '@scorebook/snooker';
import type { Cell, Sheet } from '@scorebook/tables';
import type { DatedHandicap } from '../../domain/competition/handicaps';
import { handicapOn } from '../../domain/competition/handicaps';
import { type Scoresheet, playThatCounts } from '../../domain/facts';
import { isBye } from '../../domain/fixture/fixture';
import { formatOf } from '../../domain/formats';
import { type PlayersNow, byPlayer } from '../../domain/identity';
import { type BowlingRules, isSnooker } from '../../domain/rules';
import { type ScoredFixture, type ScoredMatch, inDateOrder } from '../../domain/scoring/scored';
import { SIDE_NAMES, forEachSide, outcomeOf, shareOf } from '../../domain/sides';
import type { Scored } from '../../records/stored';
import { CANCELLED, TO_NEITHER } from '../reading/fixtures';
import { NO_TEAM } from '../reading/rosters';
import { linesOf } from './lines';

export interface Exporting extends Scored {
  players: PlayersNow;
  nameOf: (entrantId: string) => string;
}

const tabOf = (title: string, headings: string[], rows: Cell[][]): Sheet => ({
  title,
  columns: headings.map((label) => ({ field: label, label })),
  rows,
});

/** Those that a sheet can name, in the order of play. */
function listed({ fixtures, sheets, nameOf }: Exporting) {
  const named = fixtures.flatMap((fixture, index) => {
    const { entrantIds, date } = fixture;
    if (entrantIds.includes(null) && !isBye(fixture)) return [];
    return {
      fixture,
      date,
      sheet: sheets[index] as Scoresheet,
      teams: entrantIds.map((id) => (id ? nameOf(id) : 'Bye')),
    };
  });
  return inDateOrder(named);
}

/** A cancelled fixture's play counts for nothing. */
const withCards = (exporting: Exporting) =>
  listed(exporting).filter(({ fixture }) => fixture.status !== 'cancelled');

export function rostersTab(
  { competition, fixtures, players, nameOf, who }: Exporting,
  handicaps: Map<string, DatedHandicap[]>,
  today: string,
): Sheet {
  const [averages, carried] = [byPlayer(competition.averages, who), byPlayer(competition.carried, who)];
  const figuresOf = (id: string): Cell[] => {
    if (isSnooker(competition.rules))
      return [handicaps.has(id) ? handicapOn(today, handicaps.get(id)) : null];
    const { pins = null, games = null } = carried.get(id)?.games ? (carried.get(id) ?? {}) : {};
    return [averages.get(id)?.average ?? null, pins, games];
  };
  const free = new Set(
    [...averages.keys(), ...carried.keys(), ...handicaps.keys()].filter((id) => figuresOf(id).some(Boolean)),
  );
  // One that withdrew before a knockout was drawn has no place in its bracket.
  const isBracket = formatOf(competition).isBracket && fixtures.length > 0;
  const entrants = competition.entrants.filter(
    ({ entrantId }) => !isBracket || fixtures.some(({ entrantIds }) => entrantIds.includes(entrantId)),
  );
  const rows = entrants.flatMap(({ entrantId, playerIds, captainIds = [], venue = null }): Cell[][] => {
    const ids = [...new Set(playerIds.map(who))];
    if (ids.length === 0) return [[nameOf(entrantId), null, null, venue]];
    for (const id of ids) free.delete(id);
    return ids.map((id) => [
      nameOf(entrantId),
      players(id).name,
      captainIds.map(who).includes(id) ? 'yes' : null,
      venue,
      ...figuresOf(id),
    ]);
  });
  const figures = isSnooker(competition.rules) ? ['Handicap'] : ['Average', 'Pins carried', 'Games carried'];
  const standIns = [...free].map((id) => [NO_TEAM, players(id).name, null, null, ...figuresOf(id)]);
  return tabOf('Rosters', ['Team', 'Player', 'Captain', 'Venue', ...figures], [...rows, ...standIns]);
}

export function fixturesTab(exporting: Exporting): Sheet {
  const headings = [
    'Round',
    'Date',
    'Time',
    'Home team',
    'Away team',
    'Venue',
    'Lane',
    'Home score',
    'Away score',
    'Home points',
    'Away points',
  ];
  if (formatOf(exporting.competition).isBracket) return bracketTab(exporting, headings);
  return tabOf(
    'Fixtures',
    headings,
    listed(exporting).map(({ fixture, teams }) => fixtureRow(fixture, teams)),
  );
}

const fixtureRow = (fixture: ScoredFixture, teams: string[]): Cell[] => [
  ...[fixture.round, fixture.date ?? 'TBA', fixture.time, ...teams, fixture.venue, fixture.lane],
  ...(resultOf(fixture) ?? [null, null, null, null]),
];

/** A knockout's later rounds rest on its awards, so those are walkovers, with a score that tells the winner. */
function resultOf({ status, score, points, award, from }: ScoredFixture): Cell[] | undefined {
  if (status === 'played') return [...score, ...points];
  if (status === 'cancelled') return [CANCELLED, null, null, null];
  if (!from || !award) return undefined;
  if (award.outcome === 'neither') return [TO_NEITHER, null, ...points];
  const [home, away] = outcomeOf(score) === award.outcome ? score : shareOf(1, award.outcome);
  return [`w/o ${home}`, away, ...points];
}

/** Every tie down the page, and each bye in its place in the first round, so that the draw can be made again. */
function bracketTab({ fixtures, nameOf }: Exporting, headings: string[]): Sheet {
  const hasLengths = fixtures.some(({ bestOf }) => bestOf !== null);
  const columns = hasLengths ? [...headings, 'Best of'] : headings;
  const rowOf = (fixture: ScoredFixture) => [
    ...fixtureRow(
      fixture,
      fixture.entrantIds.map((id) => (id ? nameOf(id) : 'TBA')),
    ),
    fixture.bestOf,
  ];
  const first = fixtures
    .filter(({ round }) => round === 2)
    .flatMap(({ from, entrantIds }) =>
      forEachSide((side) => {
        const feeder = fixtures.find(({ id }) => id === from?.[side]);
        return feeder ? rowOf(feeder) : [1, 'TBA', null, nameOf(entrantIds[side] ?? ''), 'Bye'];
      }),
    );
  const rest = fixtures.filter(({ round }) => first.length === 0 || round !== 1).map(rowOf);
  return tabOf(
    'Fixtures',
    columns,
    [...first, ...rest].map((row) => columns.map((_, column) => row[column] ?? null)),
  );
}

export async function snookerCardsTab(exporting: Exporting, recordsNow: () => Records): Promise<Sheet> {
  const ofSides = (...nouns: string[]) => nouns.flatMap((noun) => [`Home ${noun}`, `Away ${noun}`]);
  const rows: Cell[][] = [];
  for (const { fixture, sheet, teams } of withCards(exporting)) {
    const records = recordsNow();
    await records.load(Object.keys(sheet.results));
    for (const match of fixture.matches.filter(({ finished }) => finished))
      rows.push([
        fixture.round,
        dayOf(fixture, sheet, match.playId),
        ...teams,
        ...(await cellsOf(match, exporting, records)),
      ]);
  }
  const headings = [
    'Round',
    'Date',
    ...ofSides('team', 'player', 'partner'),
    'Frames',
    'Score',
    ...ofSides('breaks'),
    'Breaks',
    ...ofSides('start'),
  ];
  return tabOf(
    'Cards',
    headings,
    rows.map((row) => headings.map((_, column) => row[column] ?? null)),
  );
}

/** Without a round, the rows of one fixture are known by their one date. */
const dayOf = ({ round, date }: ScoredFixture, { state }: Scoresheet, id: string) =>
  (round && state.plays.find(({ playId }) => playId === id)?.playedOn) || date;

async function cellsOf(
  match: ScoredMatch,
  { players, competition }: Exporting,
  records: Records,
): Promise<Cell[]> {
  const { playerIds, forfeitedBy, handicaps, framesWon } = match;
  if (!playerIds) return SIDE_NAMES.map((side) => (side === forfeitedBy ? 'w/o' : null));
  const names = [0, 1].flatMap((seat) =>
    playerIds.map((side) => (side[seat] ? players(side[seat]).name : null)),
  );
  const { frames, breaks } = await matchAsWritten(records, match.playId, playerIds[0]);
  const isDoubles = playerIds[0].length > 1;
  const own = forEachSide((side) =>
    breaks
      .filter(({ playerId }) => !isDoubles && playerIds[side].includes(playerId))
      .map(({ points }) => points)
      .join(', '),
  );
  const named = isDoubles
    ? breaks.map(({ playerId, points }) => `${players(playerId).name} ${points}`).join('; ')
    : '';
  const hasStarts =
    handicaps.some(Boolean) || (isSnooker(competition.rules) && competition.rules.handicaps !== 'none');
  return [
    ...names,
    ...[frames, framesWon.join('-'), ...own, named].map((text) => text || null),
    ...(hasStarts ? handicaps : []),
  ];
}

export function bowlingCardsTab(exporting: Exporting, { games, teamSize }: BowlingRules): Sheet {
  const { players, who } = exporting;
  const numbers = Array.from({ length: games }, (_, game) => game);
  const rows = withCards(exporting).flatMap(({ fixture: { round, date }, sheet, teams }) => {
    const stated = byPlayer(sheet.state.averages, who);
    return ([0, 1] as const).flatMap((side) =>
      linesOf(playThatCounts(sheet), sheet.results, side, teamSize, who).flatMap(
        ({ player, scores, places = [] }) =>
          [...new Set(places.flatMap((place) => place ?? []))].map((place): Cell[] => [
            ...[
              round,
              date,
              teams[side] ?? null,
              teams[1 - side] ?? null,
              place + 1,
              players(player).name,
              stated.get(player)?.average ?? null,
            ],
            ...numbers.map((game) => (places[game] === place ? (scores[game] ?? null) : null)),
          ]),
      ),
    );
  });
  return tabOf(
    'Cards',
    [
      'Round',
      'Date',
      'Team',
      'Opponent',
      'Position',
      'Bowler',
      'Average',
      ...numbers.map((game) => `Game ${game + 1}`),
    ],
    rows,
  );
}

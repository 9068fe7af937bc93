import type { CompetitionAnswerView, FixtureAnswerView, FixtureView } from '@scorebook/competitions';
import { CUEISTS, type Club, type Member, PAIRS, SNOOKER_TEAMS } from './club';
import { totalOf } from './lanes';
import { framesChalkedUp } from './tables';

type Teams = Record<string, Member[]>;

/** A league in each sport and a cup, all in mid-season. */
export async function runCompetitions(club: Club, season: string): Promise<void> {
  await runPairs(club, season);
  await runSnookerLeague(club, season);
  await runCup(club, season);
}

/** Sets it up and makes its draw, with the first round so many days ago. Gives the fixtures up to today. */
export async function draw(
  club: Club,
  competition: object,
  entrants: object[],
  daysAgo: number,
  terms: object,
): Promise<FixtureView[]> {
  const { send } = club.nightOf(daysAgo + 7);
  const competitionId = (await send<CompetitionAnswerView>('CreateCompetition', competition)).competition.id;
  for (const entrant of entrants) await send('AddEntrant', { competitionId, ...entrant });
  const firstDate = club.nightOf(daysAgo).playedOn;
  const { fixtures = [] } = await send<CompetitionAnswerView>('DrawFixtures', {
    competitionId,
    firstDate,
    ...terms,
  });
  return fixtures.filter(({ date }) => date !== null && date < club.today);
}

const entrantsOf = (teams: Teams) =>
  Object.entries(teams).map(([name, members]) => ({ name, players: members.map((member) => member.name) }));

const sidesOf = (teams: Teams, { home, away }: FixtureView) =>
  [home, away].map((side) => teams[side?.name ?? ''] ?? []);

async function runPairs(club: Club, season: string): Promise<void> {
  const rules = { teamSize: 2, points: { game: 2, series: 2 }, handicap: { basis: 200, percent: 80 } };
  const league = { name: 'Handicap Pairs', sport: 'bowling', season, rules };
  let first: FixtureView | undefined;
  for (const [index, fixture] of (
    await draw(club, league, entrantsOf(PAIRS), 45, { meetings: 3 })
  ).entries()) {
    const { send, random } = club.nightOn(fixture.date ?? club.today);
    const [home, away] = sidesOf(PAIRS, fixture).map((side, isAway) =>
      side.map((bowler, place) => ({
        player: bowler.name,
        scores: [1, 2, 3].map(() => (index % 8 === 5 && isAway && place ? 'blind' : totalOf(random, bowler))),
      })),
    );
    const answer = await send<FixtureAnswerView>('RecordBowlingCard', { fixtureId: fixture.id, home, away });
    first ??= answer.fixture;
  }
  // One correction in the first week, which moves a handicap in every later one.
  const { gameId, home: [place] = [] } = first?.games?.[0] ?? {};
  const reason = "The first week's card was misread";
  await club
    .nightOf(0)
    .send('CorrectGame', { gameId, player: place?.playerId, score: (place?.score ?? 0) - 50, reason });
}

async function runSnookerLeague(club: Club, season: string): Promise<void> {
  const rules = { matches: 2, bestOf: 5, points: { win: 2, draw: 1, frame: 1 } };
  const league = { name: 'Snooker League', sport: 'snooker', season, rules };
  for (const fixture of await draw(club, league, entrantsOf(SNOOKER_TEAMS), 44, { meetings: 4 })) {
    const { send, random } = club.nightOn(fixture.date ?? club.today);
    const [home = [], away = []] = sidesOf(SNOOKER_TEAMS, fixture);
    const matches = home.map((player, place) => {
      const pair = [player, ...away.slice(place, place + 1)];
      return { players: pair.map(({ name }) => name), frames: framesChalkedUp(random, pair) };
    });
    await send('RecordSnookerCard', { fixtureId: fixture.id, matches });
  }
}

/** Everyone is seeded, so that the draw needs no lots. */
async function runCup(club: Club, season: string): Promise<void> {
  const entrants = CUEISTS.map(({ name }, index) => ({ players: [name], seed: index + 1 }));
  const cup = { name: 'Club Championship', sport: 'snooker', format: 'knockout', season };
  for (const { id, date } of await draw(club, cup, entrants, 20, { everyDays: 14, bestOf: [5, 5, 7] })) {
    const { send, random } = club.nightOn(date ?? club.today);
    const { home, away } = await club.fixture(id);
    const pair = [home, away].flatMap((side) => CUEISTS.filter(({ name }) => name === side?.name));
    await send('RecordSnookerCard', { fixtureId: id, matches: [{ frames: framesChalkedUp(random, pair) }] });
  }
}

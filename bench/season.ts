import { randomUUID } from 'node:crypto';
import type { Client, Command } from './client';
import { dayBack } from './play';

const [BOWLERS, GAMES] = [5, 3];

export const upTo = (count: number): number[] => [...Array(count).keys()];
const rosterOf = (team: number) => upTo(BOWLERS).map((place) => `Bowler ${team * BOWLERS + place + 1}`);

/** A handicap league of teams of five, which ends so many years before the end of the last year. */
export class LeagueSeason {
  readonly competitionId = randomUUID();
  readonly fixtures;

  constructor(
    private readonly teams: number,
    weeks: number,
    private readonly yearsBack = 0,
  ) {
    const inWeek = teams / 2;
    // Each team keeps its place in a line, and meets those of the other line in turn.
    this.fixtures = upTo(weeks * inWeek).map((index) => {
      const [week, home] = [Math.floor(index / inWeek), index % inWeek];
      const away = inWeek + ((home + week) % inWeek);
      const linesOf = (team: number) =>
        rosterOf(team).map((player, place) => ({
          player,
          scores: upTo(GAMES).map((game) => 110 + (((index + 3) * (team + place + 5) * (game + 7)) % 131)),
        }));
      const fixtureId = randomUUID();
      const date = dayBack(yearsBack + ((weeks - week) * 7) / 365);
      return {
        schedule: { fixtureId, date, home: `Team ${home}`, away: `Team ${away}` },
        card: { fixtureId, home: linesOf(home), away: linesOf(away) },
      };
    });
  }

  /** Records all of it but the last `unplayed` cards. They come one by one, as they do in a season. */
  async play(client: Client, unplayed = 0): Promise<void> {
    const { competitionId, fixtures } = this;
    const rules = { teamSize: BOWLERS, games: GAMES, handicap: { basis: 220, percent: 90 } };
    await client.batch([
      ['CreateCompetition', { competitionId, name: `League ${this.yearsBack}`, sport: 'bowling', rules }],
      ...upTo(this.teams).map((team): Command => [
        'AddEntrant',
        { competitionId, name: `Team ${team}`, players: rosterOf(team) },
      ]),
      ...fixtures.map(({ schedule }): Command => ['AddFixture', { competitionId, ...schedule }]),
    ]);
    for (const { card } of fixtures.slice(0, fixtures.length - unplayed))
      await client.send('RecordBowlingCard', card);
  }
}

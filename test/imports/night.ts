import { rowsOf } from '../support/club';
import type { Scorebook } from '../support/scorebook';

export const reason = 'It was mistyped';
export const replace = { replace: true, reason };

export const sheetOf = (rows: string[], more = {}) => ({
  fileName: 'sheet.csv',
  content: rows.join('\n'),
  ...more,
});

/** Each game of a day as text, like `2 on 7: Ann 150, Bob 140`. */
export async function gamesOn(club: Scorebook, day: string): Promise<unknown[]> {
  const rows = await rowsOf(
    club,
    `SELECT concat_ws(' on ', coalesce(game_number::text, '-'), lane) || ': ' || string_agg(player || ' ' || score, ', ' ORDER BY player) COLLATE "C"
     FROM reporting.bowling_results WHERE played_on = '${day}' GROUP BY game_id, game_number, lane ORDER BY 1`,
  );
  return rows.flat();
}

/** A fixture between two new teams, in a league of its own. */
export async function fixtureOn(
  club: Scorebook,
  date: string,
  sport: string,
  rules: object,
): Promise<string> {
  const competitionId = (await club.send('CreateCompetition', { name: `${sport} ${date}`, sport, rules }))
    .competition.id;
  for (const name of ['Owls', 'Hares']) await club.send('AddEntrant', { competitionId, name });
  return (await club.send('AddFixture', { competitionId, home: 'Owls', away: 'Hares', date })).fixture.id;
}

import { randomUUID } from 'node:crypto';
import type { Scorebook } from '../support/scorebook';

export const reason = 'The committee said so';

export const solo = (...names) => names.map((name) => ({ players: [name] }));

/** A line of a bowling card. */
export const line = (player, ...scores) => ({ player, scores });

/** `200`, or a refusal like `422 fixture-full`. */
export async function outcome(attempt) {
  const { status, body } = await attempt;
  return status === 200 ? '200' : `${status} ${body.code}`;
}

/** A new competition, and short ways to use it. */
export async function competitionOn(book: Scorebook, body, entrants = []) {
  const { id, name } = (await book.send('CreateCompetition', { name: `League ${randomUUID()}`, ...body }))
    .competition;
  const send = (command, more = {}) => book.send(command, { competitionId: id, ...more });
  const get = (route = '') => book.get(`/v1/competitions/${id}${route}`);
  for (const entrant of entrants) await send('AddEntrant', entrant);
  return {
    id,
    name,
    send,
    get,
    attempt: (command, more = {}) => outcome(book.attempt(command, { competitionId: id, ...more })),
    fixture: async (home, away, date?) => (await send('AddFixture', { home, away, date })).fixture.id,
    fixtures: async (query = '') => (await get(`/fixtures?${query}`)).items,
    table: async (query = '') => (await get(`/standings?${query}`)).items,
    points: async () =>
      (await get('/standings')).items.map((row) => `${row.position} ${row.name} ${row.points}`),
  };
}

import fs from 'node:fs';
import { expectVerified, rowsOf } from '../support/club';
import { ROOT, Scorebook } from '../support/scorebook';

let club: Scorebook;
let printed: string;
beforeAll(async () => {
  club = await Scorebook.empty({ SCOREBOOK_PUBLIC_URL: 'https://league.example' });
  printed = await club.output('demo');
}, 600_000);

it('plays out the same every time', async () => {
  const totals = `SELECT (SELECT sum(score)::int FROM reporting.bowling_results) AS pins,
                         (SELECT sum(score)::int FROM reporting.snooker_scores) AS points`;
  expect(await rowsOf(club, totals)).toEqual([[294787, 94725]]);
});

it.each([
  ['two years', 'max(played_on) - min(played_on) > 700 FROM reporting.bowling_results'],
  [
    'believable averages',
    "bool_and(average BETWEEN 120 AND 210) FROM reporting.bowling_report('-infinity', 'infinity')",
  ],
  ['fouls', "sum(fouls) > 0 FROM reporting.snooker_report('-infinity', 'infinity')"],
  [
    'a century, shot by shot',
    'max(points) >= 100 FROM reporting.snooker_breaks JOIN reporting.snooker_pot_counts USING (frame_id)',
  ],
  ['a draw', 'sum(draws) > 0 FROM reporting.bowling_yearly_averages'],
  ['a correction', "count(*) > 0 FROM log.events WHERE type = 'GameCorrected'"],
  ['a closed season with its awards', 'count(DISTINCT award) > 9 FROM reporting.season_awards'],
  [
    'three leagues and a cup in mid-season',
    `count(*) = 4 FROM (SELECT FROM reporting.fixtures GROUP BY competition_id
                        HAVING bool_or(status = 'played') AND bool_or(status = 'scheduled')) running`,
  ],
  [
    'all eleven awards, and three of its own',
    'count(DISTINCT award) = 14 FROM reporting.awards(current_date - 363, current_date + 1)',
  ],
])('has %s', async (_what, question) => {
  expect(await rowsOf(club, `SELECT ${question}`)).toEqual([[true]]);
});

it('has agreed cards and a dispute, and prints the link of a captain for whom a card waits', async () => {
  const agreements =
    'SELECT agreement, count(*)::int FROM reporting.fixtures WHERE agreement IS NOT NULL GROUP BY 1 ORDER BY 1';
  expect(await rowsOf(club, agreements)).toEqual([
    ['agreed', 6],
    ['disputed', 1],
    ['waiting', 1],
  ]);

  const key = /^https:\/\/league\.example\/me#key=(.+)$/m.exec(printed)?.[1];
  await club.start();
  try {
    const { player, playerId } = await club.get('/v1/me', { key });
    expect(printed).toContain(`A card waits for ${player},`);
    const { cards, entries } = await club.get(`/v1/players/${playerId}/overview`, { key });
    expect(cards).toMatchObject([
      { agreement: 'waiting', submission: { side: 'home' }, away: { id: entries[0].standing.entrantId } },
    ]);
  } finally {
    await club.stop();
  }
});

it('agrees with its log', () => expectVerified(club));

it('refuses a database that holds anything, if only a key', async () => {
  const withKey = await Scorebook.empty();
  await withKey.createKey('desk', 'scorer');
  for (const book of [club, withKey]) {
    const head = await book.head();
    expect(await book.run('demo')).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('already holds'),
    });
    expect(await book.head()).toBe(head);
  }
});

describe("the manual's queries", () => {
  const page = fs.readFileSync(`${ROOT}/docs/reporting.md`, 'utf8');
  const queries = Array.from(page.matchAll(/^```sql\n(.*?)^```/gms), ({ 1: query = '', index }) => ({
    heading: page
      .slice(0, index)
      .match(/^#+ .*/gm)
      ?.at(-1),
    query,
  }));

  it.each(queries)('$heading gives rows', async ({ query }) => {
    expect(await club.sql(query)).not.toEqual([]);
  });
});

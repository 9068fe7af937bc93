import type { FixtureAnswerView, FixtureView } from '@scorebook/competitions';
import type { Club, Member } from './club';
import { draw } from './competitions';
import { framesChalkedUp } from './tables';

/** Each team's first player is its captain. */
const PUBS: Record<string, string[]> = {
  'Black Horse': ['Maggie Doyle', 'Len Whitaker', 'Asif Rahman'],
  'Three Tuns': ['Colin Frost', 'Bea Lindqvist', 'Marco Rossi'],
  Plough: ['Ruth Adeyemi', 'Stan Kowalski', 'Jo Penhale'],
  'Ferry Boat': ['Alec Munro', 'Yasmin Khoury', 'Ted Garside'],
};

const teamOf = (side: FixtureView['home']): Member[] =>
  (PUBS[side?.name ?? ''] ?? []).map((name, place) => ({ name, skill: 0.6 - place / 10 }));

/**
 * Its captains send in the cards and agree them. Of the last two, one is disputed and one still waits.
 * Gives the captain for whom it waits.
 */
export async function runPubLeague(club: Club, season: string): Promise<string> {
  const rules = { matches: 3, bestOf: 1, points: { frame: 1, aggregate: 1 } };
  const entrants = Object.entries(PUBS).map(([name, players]) => ({
    name,
    players,
    captains: players.slice(0, 1),
    venue: `The ${name}`,
    time: '20:00',
  }));
  const league = { name: 'Pub League', sport: 'snooker', season, rules };
  const fixtures = await draw(club, league, entrants, 23, { meetings: 2 });
  let visitor = '';
  for (const [index, { id: fixtureId, date, ...sides }] of fixtures.entries()) {
    const { send, random, playedOn } = club.nightOn(date ?? club.today);
    const [home, away] = [teamOf(sides.home), teamOf(sides.away)];
    const matches = home.map((player, place) => {
      const pair = [player, ...away.slice(place, place + 1)];
      return { players: pair.map(({ name }) => name), frames: framesChalkedUp(random, pair).split(';')[0] };
    });
    const card = { matches, playedOn };
    const { fixture } = await send<FixtureAnswerView>('SubmitCard', { fixtureId, card }, home[0]?.name);
    const answer = { fixtureId, submissionId: fixture.submission?.id };
    visitor = away[0]?.name ?? '';
    const later = fixtures.length - 1 - index;
    if (later > 1) await send('ConfirmCard', answer, visitor);
    if (later === 1)
      await send('DisputeCard', { ...answer, reason: 'The last frame is the wrong way round' }, visitor);
  }
  return visitor;
}

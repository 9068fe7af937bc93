import type { Page } from 'playwright-core';
import { withCaptains } from '../competitions/captains';
import type { openClub } from './club';
import { card, fill } from './screen';

let leagues = 0;

/** Crown at home to Anchor today, with players of its own. Ann and Cy are the captains. */
export async function tonight(
  club: ReturnType<typeof openClub>,
  body = {},
  suffix = ` ${'abcdefghijkl'.charAt(leagues).repeat(5)}`,
) {
  leagues++;
  const [ann, bob, cy, dee] = ['Ann', 'Bob', 'Cy', 'Dee'].map((name) => name + suffix);
  const league = await withCaptains(club.book, { rules: { matches: 2, bestOf: 1 }, ...body }, [
    { name: 'Crown', players: [ann, bob], captains: [ann], venue: 'The Crown', time: '19:30' },
    { name: 'Anchor', players: [cy, dee], captains: [cy] },
  ] as never);
  const id = await league.fixture('Crown', 'Anchor', (await club.book.get('/v1/me')).today);
  const cardOf = (first: string, second: string) => ({
    matches: [
      { players: [ann, cy], frames: first },
      { players: [bob, dee], frames: second },
    ],
  });
  const visit = (who: string, route = `/fixtures/${id}`) => club.visit(route, league.keys[who].key);
  return { league, id, ann, bob, cy, dee, cardOf, visit, shown: () => league.show(id) };
}

export async function typeFrames(page: Page, ...frames: string[]) {
  for (const [index, frame] of frames.entries()) {
    const [home, away] = frame.split('-');
    await fill(card(page, `Match ${index + 1}`), { 'Frame 1, home': home, 'Frame 1, away': away });
  }
}

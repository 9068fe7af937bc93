import type { Page } from 'playwright-core';
import type { Scorebook } from '../support/scorebook';
import { press } from './screen';

export async function startFrame(book: Scorebook, pots: string[] = [], fields: object = {}) {
  const { frame } = await book.send('StartFrame', { players: ['Ann', 'Bob'], ...fields });
  for (const colour of pots) await book.send('PotBall', { frameId: frame.id, colour });
  return { frameId: frame.id as string, route: `/frames/${frame.id}` };
}

export async function startGame(book: Scorebook, players: string[], rolls: number[] = []) {
  const { game } = await book.send('StartGame', { players });
  for (const pins of rolls) await book.send('RollBall', { gameId: game.id, pins });
  return { gameId: game.id as string, route: `/games/${game.id}` };
}

export async function startMatch(book: Scorebook, fields: object = {}) {
  const { match } = await book.send('StartMatch', { players: ['Ann', 'Bob'], bestOf: 3, ...fields });
  const startNext = async (): Promise<string> =>
    (await book.send('StartFrame', { matchId: match.id })).frame.id;
  return { matchId: match.id as string, route: `/matches/${match.id}`, startNext };
}

export async function concede(page: Page, player: string) {
  await press(page, 'More', 'Concede the frame…');
  await page.getByLabel('Who concedes').selectOption({ label: player });
  await press(page, 'Record');
}

/** A league's game of two teams in which everyone has a handicap of 50. */
export async function startLeagueGame(book: Scorebook, teams: Record<string, string[]>) {
  const rules = { teamSize: 5, handicap: { basis: 200, percent: 100 } };
  const { competition } = await book.send('CreateCompetition', {
    name: 'Fives',
    sport: 'bowling',
    format: 'league',
    rules,
  });
  const competitionId = competition.id;
  for (const [name, players] of Object.entries(teams))
    await book.send('AddEntrant', { competitionId, name, players });
  const [home, away] = Object.keys(teams);
  const { fixture } = await book.send('AddFixture', { competitionId, home, away });
  for (const player of Object.values(teams).flat())
    await book.send('SetAverage', { competitionId, player, average: 150 });
  const sides = Object.values(teams).map((names) => names.map((player) => ({ player })));
  await book.send('StartFixtureGame', { fixtureId: fixture.id, home: sides[0], away: sides[1] });
  const { games } = await book.get(`/v1/fixtures/${fixture.id}`);
  return { fixtureId: fixture.id as string, gameId: games[0].gameId as string };
}

/** A game file's line: the same two rolls in every frame. */
export const lineOf = (name: string, first: number, second: number) =>
  name + `,${first},${second}`.repeat(10);

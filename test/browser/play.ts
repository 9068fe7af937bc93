import type { Scorebook } from '../support/scorebook';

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

/** A game file's line: the same two rolls in every frame. */
export const lineOf = (name: string, first: number, second: number) =>
  name + `,${first},${second}`.repeat(10);

import { expectVerified, sharedServer } from '../support/club';

const club = sharedServer();

it('tells of joins and withdrawals in the replay, and numbers its steps by their balls', async () => {
  const gameId = (await club.send('StartGame', { players: ['Ann', 'Bob'] })).game.id;
  const send = (command: string, more = {}) => club.send(command, { gameId, ...more });
  await send('RollBall', { pins: 7 });
  await send('JoinGame', { player: 'Dee' });
  await send('UndoRoll');
  await send('JoinGame', { player: 'Cy' });
  await send('RollBall', { pins: 2 });
  await send('WithdrawPlayer', { player: 'Bob' });
  await send('RollBall', { pins: 10 });

  const { steps } = await club.get(`/v1/bowling/games/${gameId}/replay`);
  expect(steps.map(({ step, text }) => `${step} ${text}`)).toEqual([
    '1 Frame 1: Ann knocked down 7, for 7. Cy joined.',
    '2 Frame 1: Ann knocked down 2, for 9. Bob withdrew.',
    '3 Frame 1: Cy bowled a strike, for 10.',
  ]);
  expect(steps.map(({ game }) => game.players[1].withdrawn)).toEqual([false, true, true]);
  const { items } = await club.get(`/v1/audit/log?stream=${gameId}&corrections=true`);
  expect(items.map(({ text }) => text)).toEqual(['It was undone that Dee joined']);
  await expectVerified(club);
});

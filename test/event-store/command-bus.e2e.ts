import { randomUUID } from 'node:crypto';
import { Upkeep } from '@scorebook/event-store';
import { ErasePlayer, MergePlayers, RegisterPlayer } from '@scorebook/players';
import { GetFrame, PotBall, StartFrame } from '@scorebook/snooker';
import { openRecordBook } from '../support/in-process';
import { createDatabase, queryOnce } from '../support/postgres';

let url: string;
let book: Awaited<ReturnType<typeof openRecordBook>>;

beforeAll(async () => (book = await openRecordBook((url = await createDatabase()))));
afterAll(() => book.close());

it('records a shot that is executed on the CommandBus', async () => {
  const frameId = randomUUID();
  await book.commandBus.execute(new StartFrame({ frameId, players: ['Ann', 'Bob'] }));
  const { receipt } = await book.commandBus.execute(new PotBall({ frameId, colour: 'red' }));

  expect(await queryOnce(url, `SELECT type FROM log.events WHERE position = ${receipt.position}`)).toEqual([
    { type: 'BallPotted' },
  ]);
  const frame = await book.queryBus.execute(Object.assign(new GetFrame(), { id: frameId }));
  expect(frame).toMatchObject({ ballOn: 'colour', players: [{ score: 1 }, { score: 0 }] });
});

it('checks the fields of a command that is made in code', () => {
  expect(() => new PotBall({ frameId: randomUUID(), colour: 'mauve' })).toThrow(/^colour must be one of red/);
});

it('lets no damaged table reach the log', async () => {
  const send = (command) => book.commandBus.execute(command);
  const { frame } = await send(new StartFrame({ players: ['Cy', 'Di'] }));
  await send(new RegisterPlayer({ name: 'Ed' }));
  await send(new RegisterPlayer({ name: 'Flo' }));
  await send(new ErasePlayer({ player: 'Ed' }));
  await queryOnce(url, 'TRUNCATE projection.players, projection.contests');

  const again = await send(new StartFrame({ players: ['CY', 'di'] }));
  expect(again).toMatchObject({ newPlayers: [], frame: { players: frame.players } });
  await expect(send(new MergePlayers({ from: 'Cy', into: 'Di' }))).rejects.toMatchObject({
    code: 'players-met',
  });
  expect((await send(new ErasePlayer({ player: 'Flo' }))).player.name).toBe('Erased player 2');

  const upkeep = book.app.get(Upkeep);
  await upkeep.rebuild(() => undefined);
  expect(await upkeep.verify(() => undefined)).toMatchObject({ position: expect.any(Number) });
});

import { pagesOf, sharedServer } from '../support/club';

const club = sharedServer();

const KINDS = [
  ['/v1/snooker/frames', 'Frame', {}],
  ['/v1/snooker/matches', 'Match', { bestOf: 3 }],
  ['/v1/bowling/games', 'Game', {}],
] as const;

describe.each(KINDS)('%s', (route, kind, more) => {
  const noun = kind.toLowerCase();
  const ids: string[] = [];
  const start = async (playedOn: string, ...players: string[]) =>
    ids.push((await club.send(`Start${kind}`, { players, playedOn, ...more }))[noun].id);
  /** Each item as its place in the order recorded. */
  const listed = async (query: string) =>
    (await pagesOf(club, `${route}?${query}`)).map((page) => page.map((id) => ids.indexOf(id as string)));

  beforeAll(async () => {
    await start('2022-03-02', 'Ann', 'Bob');
    await start('2022-03-03', 'Ann', 'Cy');
    await start('2022-03-01', 'Bob', 'Cy');
    await start('2022-03-02', 'Cy', 'Ann');
    await club.send(`Void${kind}`, { [`${noun}Id`]: ids[1], reason: 'Practice' });
  });

  it.each([
    ['', [[1, 3, 0, 2]]],
    [
      'limit=2',
      [
        [1, 3],
        [0, 2],
      ],
    ],
    ['player=ANN&limit=2', [[1, 3], [0]]],
    ['status=void', [[1]]],
    ['status=finished', [[]]],
    ['from=2022-03-02&to=2022-03-02', [[3, 0]]],
    ['player=Cy&status=in-progress&to=2022-03-02&limit=1', [[3], [2]]],
  ])('lists ?%s, newest first', async (query, pages) => {
    expect(await listed(query)).toEqual(pages);
  });

  it.each([
    ['player=Nobody', 404],
    ['status=over', 400],
    ['limit=0', 400],
    ['cursor=nonsense', 400],
    ['from=2022-02-30', 400],
    ['from=2022-03-02&to=2022-03-01', 400],
  ])('answers ?%s with %i', async (query, status) => {
    expect((await club.request('GET', `${route}?${query}`)).status).toBe(status);
  });

  it('neither skips nor repeats when play is recorded between two pages', async () => {
    const { next } = await club.get(`${route}?limit=2`);
    await start('2022-03-04', 'Ann', 'Bob');
    expect((await club.get(`${route}?cursor=${next}`)).items).toMatchObject([{ id: ids[0] }, { id: ids[2] }]);
  });
});

it("orders a day's games by their numbers, however they were recorded", async () => {
  for (const number of [2, 10, undefined, 1])
    await club.send('StartGame', { players: ['Dee'], playedOn: '2021-01-01', number });
  expect(await pagesOf(club, '/v1/bowling/games?player=Dee&limit=3', 'number')).toEqual([[null, 10, 2], [1]]);
});

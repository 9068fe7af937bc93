// Captains who send at the same moment, to two servers on one database.
import { expectVerified, sharedServer } from '../support/club';
import { Scorebook } from '../support/scorebook';
import { fresh, withCaptains } from './captains';
import { outcome } from './league';

const book = sharedServer();
let other: Scorebook;
let pubs: Awaited<ReturnType<typeof withCaptains>>;

beforeAll(async () => {
  other = await new Scorebook(book.databaseUrl).start();
  pubs = await withCaptains(book);
});
afterAll(() => other.stop());

const typesIn = async (id) =>
  (await book.get(`/v1/events?stream=${id}`)).items.map(({ type }) => type).slice(1);

it('a race of two confirmations records one card', async () => {
  const waiting = await pubs.submit('Annika', await pubs.next(), fresh());
  const outcomes = await Promise.all(
    [pubs.answer('ConfirmCard', 'Cy', waiting), pubs.answer('ConfirmCard', 'Dee', waiting, {}, other)].map(
      outcome,
    ),
  );
  expect(outcomes.sort()).toEqual(['200', '409 submission-changed']);
  expect(await typesIn(waiting.id)).toEqual(['CardSubmitted', 'CardRecorded', 'CardConfirmed']);
});

it('a race of the same card from both sides is agreed', async () => {
  const body = { fixtureId: await pubs.next(), card: fresh() };
  await Promise.all([
    book.send('SubmitCard', body, pubs.keys.Annika),
    other.send('SubmitCard', body, pubs.keys.Cy),
  ]);
  expect(await typesIn(body.fixtureId)).toEqual(['CardSubmitted', 'CardRecorded', 'CardConfirmed']);
});

it.each([false, true])(
  'a race of a confirmation and a new card has one winner (the card is sent first: %s)',
  async (isFirst) => {
    const waiting = await pubs.submit('Annika', await pubs.next(), fresh());
    const confirm = () => outcome(pubs.answer('ConfirmCard', 'Cy', waiting, {}, other));
    const submit = () => pubs.trySubmit('Annika', waiting.id, fresh('31-64; 55-50'));
    const outcomes = await Promise.all(isFirst ? [submit(), confirm()] : [confirm(), submit()]);
    const { agreement, score } = await pubs.show(waiting.id);
    expect([
      ['200', '400 invalid-request', 'agreed', [2, 0]],
      ['200', '409 submission-changed', 'waiting', [0, 0]],
    ]).toContainEqual([...outcomes.sort(), agreement, score]);
  },
);

it('a race of a captain and their replacement follows the order of the log', async () => {
  const league = await withCaptains(book);
  const waiting = await league.submit('Annika', await league.next(), fresh());
  const [changed, confirmed] = await Promise.all([
    league.send('ChangeEntrant', { entrant: 'Anchor', captains: ['Dee'] }),
    league.answer('ConfirmCard', 'Cy', waiting, {}, other),
  ]);
  expect(confirmed.status).toBe(confirmed.body.receipt?.position < changed.receipt.position ? 200 : 403);
  const late = await league.submit('Annika', await league.next(), fresh());
  expect(await outcome(league.answer('ConfirmCard', 'Cy', late, {}, other))).toBe('403 forbidden');
});

it('leaves tables that agree with the log', () => expectVerified(book));

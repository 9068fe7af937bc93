import type { Scorebook } from '../support/scorebook';
import { competitionOn, outcome } from './league';

export const ENTRANTS = [
  { name: 'Crown', players: ['Annika', 'Bob'], captains: ['Annika'] },
  { name: 'Anchor', players: ['Cy', 'Dee'] },
  { name: 'Bell', players: ['Eve'], captains: ['Fay'] },
];

export const frames = (written) => ({ matches: [{ players: ['Annika', 'Cy'], frames: written }] });

let points = 30;
/** No two are the same, since that would be a doubt. */
export const fresh = (second = '64-31') => frames(`${++points}-20; ${second}`);

export const keyFor = async (book: Scorebook, player) => {
  const { body } = await book.request('POST', '/v1/keys', { body: { role: 'member', player } });
  return { key: body.key };
};

/** A competition whose players all have keys, and short ways for them to act. Anyone else acts as the admin. */
export async function withCaptains(book: Scorebook, body = {}, entrants = ENTRANTS) {
  const league = await competitionOn(book, { sport: 'snooker', ...body }, entrants);
  const keys = {};
  for (const player of entrants.flatMap(({ players, captains = [] }) => [...players, ...captains]))
    keys[player] ??= await keyFor(book, player);
  const answer = (command, who, { id, submission }, more = {}, server = book) =>
    server.attempt(command, { fixtureId: id, submissionId: submission.id, ...more }, keys[who]);
  let day = 0;
  return {
    ...league,
    keys,
    answer,
    /** Each on a later day. */
    next: (home = entrants[0].name, away = entrants[1].name) =>
      league.fixture(home, away, new Date(Date.UTC(2024, 0, ++day)).toISOString().slice(0, 10)),
    submit: async (who, fixtureId, card, more = {}) =>
      (await book.send('SubmitCard', { fixtureId, card, ...more }, keys[who])).fixture,
    trySubmit: (who, fixtureId, card, more = {}) =>
      outcome(book.attempt('SubmitCard', { fixtureId, card, ...more }, keys[who])),
    confirm: async (who, { id, submission }, more = {}) =>
      (await book.send('ConfirmCard', { fixtureId: id, submissionId: submission.id, ...more }, keys[who]))
        .fixture,
    show: (id, who?) => book.get(`/v1/fixtures/${id}`, keys[who]),
  };
}

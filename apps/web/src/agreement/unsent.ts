import type { Press } from '../api/commands';
import type { Schemas } from '../api/types';
import type { Fixture } from '../competitions/competition';
import { titleOf } from '../competitions/rounds';
import type { Submitted } from '../league-cards/written-card';
import { member } from '../session/caller';
import { type Tap, dropTap, keepTap, taps } from '../taps/queue';

const NOUNS = { SubmitCard: 'card', ConfirmCard: 'confirmation', DisputeCard: 'dispute' };

const pageOf = ({ id }: Fixture) => `/fixtures/${id}`;

/** What this captain has said that Scorebook has not taken yet. It waits among the taps. */
export const allUnsent = () =>
  taps.value.filter(({ captainId }) => captainId && captainId === member()?.playerId);

export const unsentFor = (fixture: Fixture) => allUnsent().find(({ page }) => page === pageOf(fixture));

export const unsentCardIn = (tap?: Tap) =>
  tap?.type === 'SubmitCard' ? (tap.body as Tap['body'] & Pick<Submitted, 'card' | 'reason'>) : undefined;

/** Sends it now or, with no signal, as soon as there is one. It takes the place of anything unsent for the fixture. */
export async function sendOrKeep<Name extends keyof typeof NOUNS>(
  press: Press,
  fixture: Fixture,
  type: Name,
  fields: Schemas[Name],
): Promise<void> {
  const [earlier, label] = [unsentFor(fixture), `${NOUNS[type]} for ${titleOf(fixture)}`];
  const about = { page: pageOf(fixture), captainId: member()?.playerId, label, type, order: 0 };
  if (earlier) dropTap(earlier);
  try {
    await press.sendOrKeep(type, fields, (body) => keepTap({ ...about, body }));
  } catch (failure) {
    if (earlier) keepTap(earlier);
    throw failure;
  }
}

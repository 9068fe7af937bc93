import { SIDE_NAMES, type SideName } from '@competitions/sides';
import type { Entrant } from '../competitions/competition';
import type { AtFixture } from '../fixtures/fixture';
import { member } from '../session/caller';

type Sides = Pick<AtFixture, 'fixture' | 'competition'>;

export const captainsOf = ({ captains, players }: Entrant) => (captains.length > 0 ? captains : players);

const entrantOn = ({ fixture, competition }: Sides, side: SideName) =>
  competition.entrants.filter(({ id }) => id === fixture[side]?.id);

const isSelf = ({ id }: { id: string }) => id === member()?.playerId;

/** The side that whoever holds the key acts for: the home side, if they captain both. */
export const sideCaptained = (at: Sides) =>
  SIDE_NAMES.find((side) => entrantOn(at, side).flatMap(captainsOf).some(isSelf));

/** Nobody confirms a card that they or their side sent. */
export function isOursToAnswer(at: Sides): boolean {
  const { submission } = at.fixture;
  if (!submission || !sideCaptained(at)) return false;
  const senders = entrantOn(at, submission.side).flatMap(({ players, captains }) => [
    ...players,
    ...captains,
  ]);
  return ![submission.submittedBy, ...senders].some(isSelf);
}

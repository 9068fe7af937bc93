import type { Author } from '@scorebook/access';
import type { Stream, UnitOfWork } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { type Submission, waitingIn } from '../domain/agreement/submission';
import { captaincyIn, everyoneOf } from '../domain/competition/captains';
import { type CompetitionState, type Entrant, competitionAggregate } from '../domain/competition/competition';
import { type Fixture, fixtureAggregate } from '../domain/fixture/fixture';
import { whoAmong } from '../domain/identity';
import { type Pair, SIDE_NAMES, type SideName } from '../domain/sides';
import { entrantsIn } from '../records/replayed';

/** A fixture's two sides, and where a command's author stands with them. It is all from the log. */
export interface Parties {
  competition: CompetitionState;
  fixture: Stream<Fixture>;
  between: Pair<string | null>;
  entrants: Pair<Entrant | undefined>;
  waiting?: Submission;
  /** Who the author is now, if a captain of either side. One of both acts for the home side. */
  captain?: { playerId: string; side: SideName };
  /** The author neither sent the card that waits, nor belongs to the side that did. */
  isOtherSide: boolean;
}

export async function partiesTo(unit: UnitOfWork, fixtureId: string, { playerId }: Author): Promise<Parties> {
  const fixture = await unit.get(fixtureAggregate, fixtureId);
  const { state: competition } = await unit.get(competitionAggregate, fixture.state.competitionId);
  const between = await entrantsIn(unit, competition, fixture);
  const entrants = between.map((id) => competition.entrants.find(({ entrantId }) => entrantId === id));
  const waiting = waitingIn(fixture.state, between);
  const parties = { competition, fixture, between, entrants: entrants as Parties['entrants'], waiting };
  if (playerId === undefined) return { ...parties, isOtherSide: false };

  const everyone = entrants.map((entrant) => everyoneOf(entrant ? [entrant] : []));
  const senders = waiting ? [waiting.playerId, ...(everyone[SIDE_NAMES.indexOf(waiting.side)] ?? [])] : [];
  const players = await playersNow(unit, [playerId, ...everyone.flat(), ...senders]);
  const [{ id, erased }, who] = [players(playerId), whoAmong(players)];
  const side = erased ? undefined : SIDE_NAMES[captaincyIn(competition, between, id, who).indexOf(true)];
  return { ...parties, captain: side && { playerId: id, side }, isOtherSide: !senders.map(who).includes(id) };
}

export function captainAmong({ captain }: Parties, action: string): NonNullable<Parties['captain']> {
  if (!captain) throw Refusal.forbidden(`Only a captain of one of this fixture's sides can ${action}.`);
  return captain;
}

import type { UnitOfWork } from '@scorebook/event-store';
import { findOrRegister, type Newcomers, playersNow } from '@scorebook/players';
import { everyoneIn, type LineUp, type Pair } from '../domain';

/** A line-up as a command gives it, by names or ids. */
export interface NamedLineUp {
  players: Pair<string>;
  partners?: Pair<string>;
  playedOn: string;
  knownPlayers?: boolean;
}

/** Unknown names are registered, unless `knownPlayers` is set. */
export async function lineUpFor(
  unit: UnitOfWork,
  { players, partners, playedOn, knownPlayers }: NamedLineUp,
  newcomers: Newcomers,
): Promise<LineUp> {
  const everyone = [...players, ...(partners ?? [])].map((name) => ({ name }));
  return seated(await findOrRegister(unit, everyone, newcomers, { knownPlayers }), playedOn);
}

/** What is not given stays. So does the id that someone was recorded with, which an unmerge would go by. */
export async function amendedLineUp(
  unit: UnitOfWork,
  before: LineUp,
  given: Partial<NamedLineUp>,
  newcomers: Newcomers,
): Promise<LineUp> {
  const { players = before.playerIds, partners = before.partnerIds, playedOn = before.playedOn } = given;
  const after = await lineUpFor(
    unit,
    { players, partners, playedOn, knownPlayers: given.knownPlayers },
    newcomers,
  );
  const recorded = everyoneIn(before);
  const now = await playersNow(unit, recorded);
  return seated(
    everyoneIn(after).map((id) => recorded.find((old) => now(old).id === id) ?? id),
    playedOn,
  );
}

function seated(ids: string[], playedOn: string): LineUp {
  const [playerIds, partnerIds] = [ids.slice(0, 2), ids.slice(2)] as Pair<Pair<string>>;
  return ids.length > 2 ? { playerIds, partnerIds, playedOn } : { playerIds, playedOn };
}

import type { UnitOfWork } from '@scorebook/event-store';
import { type Newcomers, findOrRegister } from '@scorebook/players';
import type { Pair } from '../domain';

export async function findOrRegisterPair(
  unit: UnitOfWork,
  players: Pair<string>,
  newcomers: Newcomers,
  line?: number,
): Promise<Pair<string>> {
  return (await findOrRegister(
    unit,
    players.map((name) => ({ name, line })),
    newcomers,
  )) as Pair<string>;
}

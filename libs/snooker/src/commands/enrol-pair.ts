import type { Ledger } from '@scorebook/event-store';
import { type Newcomers, enrol } from '@scorebook/players';
import type { Pair } from '../domain';

export async function enrolPair(
  ledger: Ledger,
  players: Pair<string>,
  newcomers: Newcomers,
  line?: number,
): Promise<Pair<string>> {
  return (await enrol(
    ledger,
    players.map((name) => ({ name, line })),
    newcomers,
  )) as Pair<string>;
}

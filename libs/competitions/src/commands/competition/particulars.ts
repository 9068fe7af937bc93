import { getSeason } from '@scorebook/contests';
import type { UnitOfWork } from '@scorebook/event-store';
import { tidyName } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { competitionNamed } from '../../records/look-up';

/** The name as it is kept, unless another competition has it. */
export async function freeName(unit: UnitOfWork, name: string, ownId: string): Promise<string> {
  const holder = await competitionNamed(unit, name);
  if (!holder || holder.id === ownId) return tidyName(name);
  throw Refusal.alreadyExists(
    `There is already a competition named ${holder.state.name}. Add the year or the division to the name.`,
  );
}

export async function seasonIdOf(unit: UnitOfWork, season: string | null): Promise<string | null> {
  return season === null ? null : (await getSeason(unit, season)).id;
}

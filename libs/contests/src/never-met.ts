import type { Aggregate, Change, Records } from '@scorebook/event-store';
import { type Merging, mergesIn } from '@scorebook/players';
import { Refusal, forPrograms, say } from '@scorebook/refusal';
import { keyOfPlayer } from './commands/days';
import type { ContestKind } from './contest';

/** Two who were in one frame, match or game are two people, and cannot be merged. */
export async function checkNeverMet(
  changes: readonly Change[],
  records: Records,
  kinds: ReadonlyMap<Aggregate, ContestKind>,
): Promise<void> {
  for (const pair of await mergesIn(changes, records)) {
    const ids = await streamsNamingBoth(records, pair);
    const streams = await records.load(ids);
    for (const known of ids.flatMap((id) => streams.get(id) ?? [])) {
      const contest = kinds.get(known.aggregate)?.contestOf(known.stream.state);
      const isIn = ({ recordedIds }: Merging) => recordedIds.some((id) => contest?.playerIds.includes(id));
      if (!contest || !pair.every(isIn)) continue;
      throw Refusal.impossible(
        'players-met',
        say`${pair[0].name} and ${pair[1].name} are two people: they met on ${contest.playedOn}, in ${forPrograms(`${known.aggregate.noun} ${known.stream.id}`, `a ${known.aggregate.noun}`)}.`,
      );
    }
  }
}

async function streamsNamingBoth(records: Records, pair: Merging[]): Promise<string[]> {
  const sides: Set<string>[] = [];
  for (const { recordedIds } of pair) {
    const ids = await Promise.all(recordedIds.map((id) => records.idsBetween(keyOfPlayer(id))));
    sides.push(new Set(ids.flat()));
  }
  return [...(sides[0] ?? [])].filter((id) => sides[1]?.has(id));
}

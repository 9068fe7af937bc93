import { Refusal } from '@scorebook/refusal';
import type { Calendar } from '@scorebook/settings';

/** The day that a command's `playedOn` stands for. A client that was offline keeps the day of its `occurredAt`. */
export function dayPlayed(calendar: Calendar, playedOn: string | undefined, occurredAt?: string): string {
  if (playedOn === undefined) return occurredAt === undefined ? calendar.today() : calendar.dayOf(occurredAt);
  const objection = calendar.objectionTo(playedOn);
  if (objection)
    throw Refusal.malformed({ field: 'playedOn', message: `playedOn ${playedOn} ${objection}.` });
  return playedOn;
}

/** The play of one kind on a day. Such keys sort by their days. */
export const keyOfDay = (noun: string, day: string): string => `${noun} ${day}`;

/** A player's play on a day or, without the day, how all those keys begin. */
export const keyOfPlayer = (playerId: string, day = ''): string => `${playerId} ${day}`;

/** The keys that every frame, match and game has, for one of the days and line-ups that it has had. */
export const keysOfPlay = (noun: string, day: string, playerIds: readonly string[]): string[] => [
  keyOfDay(noun, day),
  ...playerIds.map((id) => keyOfPlayer(id, day)),
];

/** Who a recorded id is now: after a merge, the survivor. */
export type Who = (recordedId: string) => string;

/** Each player's figure, by who they are now. After a merge the survivor's own stands, or else the latest. */
export function byPlayer<T extends { playerId: string }>(figures: readonly T[], who: Who): Map<string, T> {
  const now = new Map<string, T>();
  for (const figure of figures) {
    const id = who(figure.playerId);
    if (figure.playerId === id || now.get(id)?.playerId !== id) now.set(id, figure);
  }
  return now;
}

/** The entrant on whose roster each player is. */
export function rosters(
  entrants: readonly { entrantId: string; playerIds: string[] }[],
  who: Who,
): Map<string, string> {
  return new Map(entrants.flatMap(({ entrantId, playerIds }) => playerIds.map((id) => [who(id), entrantId])));
}

/** Players as they are known now, for rules whose refusals name them. */
export type PlayersNow = (recordedId: string) => { id: string; name: string };

export const whoAmong =
  (players: PlayersNow): Who =>
  (recordedId) =>
    players(recordedId).id;

export const rosterIds = (entrants: readonly { playerIds: string[] }[]): string[] =>
  entrants.flatMap(({ playerIds }) => playerIds);

export function withLatest<T extends { playerId: string }>(figures: readonly T[], latest: T): T[] {
  return [...figures.filter(({ playerId }) => playerId !== latest.playerId), latest];
}

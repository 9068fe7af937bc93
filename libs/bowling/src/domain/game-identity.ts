/** What tells one game from another. Games without a number are all different. */
export interface GameIdentity {
  playedOn: string;
  number: number | null;
  lane: string | null;
}

export const identityOf = ({ playedOn, number, lane }: GameIdentity): GameIdentity => ({
  playedOn,
  number,
  lane,
});

/** A lane's letter case does not count. */
export const laneKey = (lane: string | null): string => lane?.toLowerCase() ?? '';

/** Where only one of the two has a lane, it takes a player in common to make them one game. */
export function isSameGame(one: GameIdentity, other: GameIdentity, shareAPlayer: () => boolean): boolean {
  if (one.number === null || one.number !== other.number || one.playedOn !== other.playedOn) return false;
  if (laneKey(one.lane) === laneKey(other.lane)) return true;
  return (one.lane === null || other.lane === null) && shareAPlayer();
}

/** As it stands within a sentence. */
export function nameOfGame({ playedOn, number, lane }: GameIdentity): string {
  return `${number === null ? 'a game' : `game ${number}`} of ${playedOn}${lane === null ? '' : ` on lane ${lane}`}`;
}

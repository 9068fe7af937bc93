import { agrees } from '../domain/comparison';
import type { Version } from '../domain/game';
import { type GameIdentity, laneKey } from '../domain/game-identity';
import type { RecordedGame } from './recorded-game';
import type { WrittenGame } from './written-game';

export const placeKey = ({ playedOn, number, lane }: GameIdentity): string =>
  `${playedOn} ${String(number)} ${laneKey(lane)}`;

/** How many scores two sources both have, and how many of those agree. */
export interface Tally {
  both: number;
  agreeing: number;
}

/** Where the game's number says that they are the same, it takes most of the scores to say that they are not. */
export const bearsOut = ({ both, agreeing }: Tally): boolean =>
  both === 1 || (both > 0 && agreeing * 2 >= both);

export function tallyOf({ lines }: WrittenGame, game: RecordedGame, version: Version): Tally {
  const tally = { both: 0, agreeing: 0 };
  for (const line of lines) {
    const card = game.cardOn(version, line.playerId);
    if (!card) continue;
    tally.both++;
    if (agrees(line.card, card)) tally.agreeing++;
  }
  return tally;
}

/**
 * Of the games that ever had its very date, number and lane, the one that it is most like. One that was amended away
 * must have its bowlers and most of its scores; and all of them, if the sheet has that game in its new place too.
 */
export function ownGameOf(
  written: WrittenGame,
  everThere: readonly RecordedGame[],
  isWritten: (place: GameIdentity) => boolean,
): WrittenGame['own'] {
  const standsThere = ({ state }: RecordedGame) => placeKey(state) === placeKey(written);
  const amendedFrom = everThere.some(standsThere) ? ('taken' as const) : ('free' as const);
  const candidates = everThere.flatMap((game) =>
    game.versions.flatMap((version) => {
      const tally = tallyOf(written, game, version);
      const { both, agreeing } = tally;
      const isLike = standsThere(game)
        ? both > 0 || version === game.state
        : bearsOut(tally) &&
          both * 2 >= Math.min(written.lines.length, version.cards.length) &&
          (agreeing === both || !isWritten(game.state));
      return isLike ? { game, version, both, agreeing, stands: Number(standsThere(game)) } : [];
    }),
  );
  const [best] = candidates.sort(
    (one, other) => other.agreeing - one.agreeing || other.both - one.both || other.stands - one.stands,
  );
  return (
    best && { game: best.game, version: best.version, amendedFrom: best.stands ? undefined : amendedFrom }
  );
}

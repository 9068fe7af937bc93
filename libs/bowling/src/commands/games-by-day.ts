import { keysOfPlay } from '@scorebook/contests';
import type { Records, Stream } from '@scorebook/event-store';
import { scoresOn } from '../domain/comparison';
import { type Game, gameAggregate, versionsOf } from '../domain/game';
import { type GameIdentity, laneKey } from '../domain/game-identity';
import { isBowling } from '../domain/card';

const onAnyLane = ({ playedOn, number }: GameIdentity) => `game ${playedOn} number ${String(number)}`;
const onLane = (game: GameIdentity, lane = game.lane) => `${onAnyLane(game)} on ${laneKey(lane)}`;
const scoring = (playedOn: string, scores: string) => `game ${playedOn} scoring ${scores}`;

/** Each day, player, number, lane and set of scores that it ever had, since a file may still have an old one. */
export const keysOfGame = (game: Game): string[] =>
  versionsOf(game).flatMap((sheet) => [
    ...keysOfPlay(gameAggregate.noun, sheet.playedOn, sheet.playerIds),
    ...(sheet.number === null ? [] : [onAnyLane(sheet), onLane(sheet)]),
    ...(sheet.cards.some(isBowling) ? [] : [scoring(sheet.playedOn, scoresOn(sheet.cards))]),
  ]);

/** The games that ever had one of these dates and numbers, on that lane or where a lane is not known. */
export const gamesAt = (records: Records, identities: readonly GameIdentity[]): Promise<Stream<Game>[]> =>
  latestFirst(
    records,
    identities.flatMap((game) => (game.lane === null ? onAnyLane(game) : [onLane(game), onLane(game, null)])),
  );

/** The games of a day that ever had these scores. */
export async function gamesScoring(
  records: Records,
  playedOn: string,
  scores: string,
  except: ReadonlySet<string>,
): Promise<Stream<Game>[]> {
  const ids = (await records.idsUnder([scoring(playedOn, scores)])).filter((id) => !except.has(id));
  return (await records.getAll(gameAggregate, ids)).sort(byLatest);
}

const byLatest = (one: Stream<Game>, other: Stream<Game>) => other.state.position - one.state.position;

const latestFirst = async (records: Records, keys: string[]) =>
  (await records.find(gameAggregate, keys)).sort(byLatest);

import { isSameGame } from '@bowling/game-identity';
import type { Press } from '../api/commands';
import { Refused } from '../api/failures';
import { get } from '../api/queries';
import type { Game, Schemas } from '../api/types';
import { nameOfGame } from '../bowling/name-of-game';
import { isAdmin } from '../session/caller';
import { capitalised, counted, day } from '../widgets/wording';
import { type Night, gamesOf } from './night';
import type { Recorded } from './paper';
import { gamesOn, pageOfNight } from './recorded-night';

type TypedGame = ReturnType<typeof gamesOf>[number];
type Ids = Map<string, string | undefined>;

/** A typed name may be an alias, or nobody's yet. */
async function idsOf(names: string[]): Promise<Ids> {
  const idOf = (player: string) =>
    get('/v1/players/{player}', { path: { player } }).then(
      ({ id }) => id,
      (failure: unknown) => {
        if (failure instanceof Refused) return undefined;
        throw failure;
      },
    );
  return new Map(
    await Promise.all([...new Set(names)].map(async (name) => [name, await idOf(name)] as const)),
  );
}

/** The game that is recorded in a typed one's place, if any, and the typed bowlers that it lacks. */
function compare(typed: TypedGame, recorded: Game[], ids: Ids) {
  const bowlerIn = (game: Game, name: string) => game.players.find(({ id }) => id === ids.get(name));
  const game = recorded.find((other) =>
    isSameGame({ ...typed, lane: typed.lane ?? null }, other, () =>
      typed.players.some((name) => bowlerIn(other, name)),
    ),
  );
  if (!game) return { typed, leftOut: [] };
  const title = capitalised(nameOfGame(game));
  const leftOut = typed.players.flatMap((name, seat) => {
    const [bowler, score = 0] = [bowlerIn(game, name), typed.scores[seat]];
    if (bowler && bowler.finalScore !== score)
      throw new Error(
        `${title} is already recorded, and ${name} has ${bowler.total} in it. Correct it on its own page.`,
      );
    return bowler ? [] : { name, score };
  });
  const mayAdd = isAdmin() && !game.fixtureId && game.players.every(({ detail }) => detail === 'total');
  const lacks = `${title} is already recorded, without ${leftOut.map(({ name }) => name).join(' or ')}.`;
  if (leftOut.length > 0 && !mayAdd)
    throw new Error(
      `${lacks} Give another lane or number. Only an admin can add a bowler, to a game of totals.`,
    );
  return { typed, game, leftOut, lacks };
}

/** A recorded game takes no more bowlers, so a fuller one takes its place. */
function commandsFor({ typed, game, leftOut }: ReturnType<typeof compare>): Schemas['BatchCommand'][] {
  if (!game) return [{ type: 'RecordGameResult', ...typed }];
  if (leftOut.length === 0) return [];
  return [
    { type: 'VoidGame', gameId: game.id, expectedVersion: game.version, reason: 'A bowler was left out' },
    {
      type: 'RecordGameResult',
      ...typed,
      lane: game.lane ?? typed.lane,
      players: [...game.players.map(({ id }) => id), ...leftOut.map(({ name }) => name)],
      scores: [...game.players.map(({ total }) => total), ...leftOut.map(({ score }) => score)],
    },
  ];
}

/** Records what is new in the night, and says how much that was. */
export async function recordNight(night: Night, press: Press): Promise<Recorded> {
  const [typed, recorded] = [gamesOf(night), await gamesOn(night.playedOn)];
  const ids = await idsOf(recorded.length > 0 ? typed.flatMap(({ players }) => players) : []);
  const compared = typed.map((game) => compare(game, recorded, ids));
  press.askFirst(
    compared.flatMap(({ leftOut, lacks = '' }) =>
      leftOut.length > 0
        ? { code: 'left-out', message: lacks, goAhead: 'Add the bowlers who were left out' }
        : [],
    ),
  );
  const news = compared.map(commandsFor).filter((commands) => commands.length > 0);
  if (news.length > 0) await press.sendTogether(news.flat());
  const known = typed.length - news.length;
  return {
    words: `${counted(news.length || known, 'game')} of ${day(night.playedOn)}`,
    href: pageOfNight(night.playedOn),
    wasKnown: news.length === 0,
    note:
      news.length > 0 && known > 0
        ? `${counted(known, 'more was', 'more were')} already recorded.`
        : undefined,
  };
}

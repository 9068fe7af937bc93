import type { Records } from '@scorebook/event-store';
import type { Note } from '@scorebook/imports';
import { type Named, playersNow } from '@scorebook/players';
import {
  type Facts,
  type LineError,
  type Place,
  type Sentence,
  type Warning,
  type Words,
  faultAt,
  forPrograms,
  placeOf,
  reworded,
  say,
} from '@scorebook/refusal';
import { type Card, cardOf, scoreOf } from '../domain/card';
import { gameAggregate } from '../domain/evolve';
import { type Game, cardAt } from '../domain/game';
import { identityOf, nameOfGame } from '../domain/game-identity';
import { framesOf, markOf } from '../domain/scorecard';
import type { RecordedGame } from './recorded-game';
import type { GameRow, GameTerms, WrittenGame } from './written-game';

/** Like "28 (X 72)". The marks show a change that leaves the score as it was. */
export function cardInWords(card: Card): string {
  const marks = framesOf(card)
    .map(({ balls }) => balls.map(markOf).join(''))
    .join(' ')
    .trim();
  return marks ? `${scoreOf(card)} (${marks})` : String(scoreOf(card));
}

export const lineInWords = (name: string, card: Card): string => `${name} ${cardInWords(card)}`;

const scoresIn = ({ cards }: GameRow) =>
  cards.map((card) => `${card.name} ${scoreOf(cardOf(card))}`).join(', ');

const factsOf = (gameId: string, game: Game, bowlers: Named[]): Facts => ({
  gameId,
  ...identityOf(game),
  players: bowlers.map(({ name }) => name),
  before: bowlers.map(({ name }, seat) => `${name} ${scoreOf(cardAt(game, seat))}`).join(', '),
});

/** In a sheet it names its line. Elsewhere there is only one game. */
const sentence = (cause: Words, place?: Place): Sentence =>
  place
    ? faultAt(place, cause)
    : reworded(cause, (text) => text.replace(/^./, (first) => first.toUpperCase()));

/** Replacing another lane's game would drop its players, so that is not advised. */
export function clashWith(game: RecordedGame, { row, lines }: WrittenGame, { from }: GameTerms): LineError {
  const isOdd = lines.find(
    ({ home, playerId, card }) =>
      !home || (home.game === game && game.standingOf(playerId, card, home.seat) === 'different'),
  );
  const place = placeOf(isOdd ?? lines[0] ?? { line: 1 });
  const recorded = say`${nameOfGame(game.state)} is already recorded${forPrograms(`, as ${game.id}`)}`;
  const cause = lines.some(({ home }) => home?.game === game)
    ? say`${recorded}, with other players or scores. To correct it, ${forPrograms('send it with replace and a reason', 'replace it, with a reason')}; if this is another game, give it another number.`
    : say`${recorded}, with none of these players. If this game was on another lane, give its lane${forPrograms(' (--lane on the command line)')}; otherwise give it another number.`;
  return {
    ...place,
    ...sentence(cause, from === 'sheet' ? place : undefined),
    ...factsOf(game.id, game.state, game.bowlers),
    after: scoresIn(row),
    inFile: scoresIn(row),
  };
}

export async function tellOfGame(
  { code, row: index = 0, part = 0, playId, playerIds = [] }: Note,
  records: Records,
  rows: readonly GameRow[],
  isSheet = false,
): Promise<Warning> {
  const row = rows[index];
  const card = isSheet ? row?.cards[part] : undefined;
  const told = (cause: Words, facts: Facts): Warning => ({
    code,
    ...sentence(cause, card),
    ...facts,
    after: row && scoresIn(row),
  });
  if (playId === undefined)
    return told(
      'it repeats the scores of an earlier row of that day. If rows were pasted twice, remove them.',
      row ? identityOf(row) : {},
    );

  const { state: game } = await records.get(gameAggregate, playId);
  const now = await playersNow(records, [...game.playerIds, ...playerIds]);
  const facts = factsOf(playId, game, game.playerIds.map(now));
  const dropped = playerIds.map((id) => now(id).name);
  switch (code) {
    case 'players-dropped':
      return told(
        `the recorded game had ${dropped.join(', ')}, and this one does not. Add them; or if theirs was another game, give this one its lane.`,
        { ...facts, players: dropped },
      );
    case 'same-as-another':
      return told(
        say`it has the scores of ${nameOfGame(game)}${forPrograms(`, which is recorded as ${playId}`)}. If it is that play with a date, lane or name mended, amend that game or undo its import first.`,
        facts,
      );
    case 'fouls-differ':
      return told(
        say`it marks a foul where the recorded game has a plain 0. The scores are the same; to record the foul, ${forPrograms('import it with replace', 'replace the game')}.`,
        facts,
      );
    case 'game-voided':
      return told(
        say`this game was voided after it was recorded, and stays void.${forPrograms(' To bring it back, use replace and accept game-voided.')}`,
        facts,
      );
    default:
      return told(
        say`this game was corrected or amended after it was recorded, and that stands.${forPrograms(' To take that back, use replace and accept game-corrected.')}`,
        facts,
      );
  }
}

import { contrasting } from '@scorebook/contests';
import type { Describe, Records } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { scoreOf } from '../domain/card';
import type { GameEvent } from '../domain/events';
import { gameAggregate } from '../domain/evolve';
import { type Game, type Scoresheet, cardAt, everyoneIn } from '../domain/game';
import { nameOfGame } from '../domain/game-identity';
import { commentaryOf } from '../domain/replay';
import { cardInWords } from '../written/notes';

const tell: Describe<Game, GameEvent> = async ({ type, data }, { state: game }, records, earlier) => {
  const now = await playersNow(records, [...everyoneIn(game), ...(earlier?.state.playerIds ?? [])]);
  const scoresIn = (sheet: Scoresheet) =>
    sheet.playerIds.map((id, seat) => `${now(id).name} ${scoreOf(cardAt(sheet, seat))}`).join(', ');
  const subject = game.playerIds.map((id) => now(id).name).join(', ');
  const scores = scoresIn(game);
  const before = earlier?.state ?? game;
  switch (type) {
    case 'GameStarted':
      return { subject, text: 'The game started' };
    case 'GameImported':
      return { subject, text: `${nameOfGame(game).replace(/^g/, 'G')} was imported: ${scores}` };
    case 'GameRecorded':
      return { subject, text: `The totals of ${nameOfGame(game)} were recorded: ${scores}` };
    case 'BallRolled': {
      const card = cardAt(game, game.playerIds.indexOf(data.playerId));
      const ball = card.balls.at(-1);
      return { subject, text: ball ? commentaryOf(ball, now(data.playerId).name, scoreOf(card)) : '' };
    }
    case 'BowlerWithdrew':
      return { subject, text: `${now(data.playerId).name} withdrew` };
    case 'BowlerJoined':
      return { subject, text: `${now(data.playerId).name} joined the game` };
    case 'MoveUndone': {
      const { seat = 0, kind = 'joined' } = before.moves.at(-1) ?? {};
      return { subject, text: `It was undone that ${now(before.playerIds[seat] ?? '').name} ${kind}` };
    }
    case 'RollsAdded':
      return { subject, text: `A file added to what was known of the rolls: ${scores}` };
    case 'GameRegrouped':
      return {
        subject,
        text: `The night's bowlers were regrouped, from ${scoresIn(before)} to ${scores} in ${nameOfGame(game)}`,
      };
    case 'GameRestored':
      return { subject, text: `An import was undone, from ${scoresIn(before)} back to ${scores}` };
    case 'RollUndone':
      return {
        subject,
        text: `The latest roll was undone, from ${scoresIn(before)} to ${scores}`,
      };
    case 'GameCorrected': {
      const what = data.total === undefined ? 'rolls were' : 'total was';
      const [from, to] = [before, game].map((sheet) => lineOf(sheet, data.playerId));
      return {
        subject,
        text: `${now(data.playerId).name}'s ${what} corrected, from ${from ?? ''} to ${to ?? ''}`,
      };
    }
    case 'GameReplaced':
      return {
        subject,
        text: `A file replaced the game, from ${scoresIn(before)} to ${scores}`,
      };
    case 'GameAmended': {
      const text = `The game was amended from ${nameOfGame(before)} (${scoresIn(before)}) to ${nameOfGame(game)} (${scores})`;
      return { subject, text };
    }
    case 'GameVoided':
      return { subject, text: `The game was voided, at ${scores}` };
  }
};

async function factsOf(records: Records, game: Game): Promise<string[]> {
  if (game.voided) return ['void'];
  const now = await playersNow(records, game.playerIds);
  return [
    ...game.playerIds.map((id, seat) => `${now(id).name} ${scoreOf(cardAt(game, seat))}`),
    nameOfGame(game),
  ];
}

export const describeGame = contrasting(gameAggregate, tell, factsOf);

const lineOf = (sheet: Scoresheet, playerId: string): string =>
  cardInWords(cardAt(sheet, sheet.playerIds.indexOf(playerId)));

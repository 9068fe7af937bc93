import type { Describe } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { commentaryOf } from '../domain/commentary';
import type { Game, GameEvent } from '../domain/game';
import { totalOf } from '../domain/scorecard';

export const describeGame: Describe<Game, GameEvent> = async ({ type, data }, { state: game }, records) => {
  const now = await playersNow(records, game.playerIds);
  const [names, totals] = [game.playerIds.map((id) => now(id).name), game.cards.map(totalOf)];
  const subject = names.join(', ');
  const scores = names.map((name, seat) => `${name} ${totals[seat] ?? 0}`).join(', ');
  switch (type) {
    case 'GameStarted':
      return { subject, text: 'The game started' };
    case 'GameImported':
      return { subject, text: `Game ${data.number} of ${data.playedOn} was imported: ${scores}` };
    case 'BallRolled': {
      const seat = game.playerIds.indexOf(data.playerId);
      const ball = game.cards[seat]?.balls.at(-1);
      return { subject, text: ball ? commentaryOf(ball, now(data.playerId).name, totals[seat] ?? 0) : '' };
    }
    case 'RollUndone':
      return { subject, text: `The latest roll was undone, leaving ${scores}`, mends: true };
    case 'GameCorrected':
      return { subject, text: `${now(data.playerId).name}'s rolls were corrected: ${scores}`, mends: true };
    case 'GameReplaced':
      return { subject, text: `A file replaced the game: ${scores}`, mends: true };
    case 'GameVoided':
      return { subject, text: 'The game was voided', mends: true };
  }
};

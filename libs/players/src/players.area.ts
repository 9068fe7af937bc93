import type { Area } from '@scorebook/event-store';
import { ErasePlayer, MergePlayers, RegisterPlayer, RenamePlayer } from './commands/player.commands';
import { PlayerHandler } from './commands/player.handler';
import { playerAggregate } from './domain/player';
import { findFaultInNames } from './name-check';
import { playersProjection } from './projections/players';
import { ListPlayers, PlayerListHandler } from './queries/player-list';
import { PlayerAnswerView } from './queries/player.view';
import { tellOfPlayer } from './queries/telling';

export const players: Area = {
  name: 'Players',
  models: [{ aggregate: playerAggregate, projections: [playersProjection], tell: tellOfPlayer }],
  commands: [
    {
      handler: PlayerHandler,
      answer: PlayerAnswerView,
      types: [RegisterPlayer, RenamePlayer, MergePlayers, ErasePlayer],
    },
  ],
  queries: [{ handler: PlayerListHandler, types: [ListPlayers] }],
  findFault: findFaultInNames,
};

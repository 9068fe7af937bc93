import type { Undoable } from '@scorebook/imports';
import type { GameEvent } from '../domain/events';
import { gameAggregate } from '../domain/evolve';
import type { Game } from '../domain/game';

export const UNDOABLE_GAME: Undoable<Game, GameEvent> = {
  aggregate: gameAggregate,
  // A game is also voided when its bowlers move, and their scores then live on elsewhere.
  isChange: ({ type, data }) => type !== 'GameVoided' || data.retracted === true,
  mayBeHeld: ({ voided }) => !voided,
  takeBack({ now, change }, { unit, reason }) {
    const { voided, retracted } = now.state;
    if (!change) {
      unit.append(gameAggregate, now, { type: 'GameVoided', data: { reason, retracted: true } });
      return voided ? undefined : 'voided';
    }
    if (voided && !retracted) return undefined;
    unit.append(gameAggregate, now, { type: 'GameRestored', data: { reason } });
    return 'restored';
  },
};

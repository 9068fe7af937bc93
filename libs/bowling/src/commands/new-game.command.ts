import { dayPlayed } from '@scorebook/contests';
import { Command, type ReceiptView, type UnitOfWork } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { KnownPlayers, type Newcomers, findOrRegister, playerReference } from '@scorebook/players';
import { LIMITS } from '@scorebook/refusal';
import type { Calendar } from '@scorebook/settings';
import type { GameIdentity } from '../domain/game-identity';
import { checkGameSize } from '../domain/rules';
import { gameLane, gameNumber } from './fields';

/** What a game needs to begin, whether it is to be bowled or is known by its totals. */
export abstract class NewGameCommand<Self, Answer extends ReceiptView> extends Command<Self, Answer> {
  @OptionalField(kinds.id, 'An id of your choosing.')
  gameId?: string;

  @Field(
    kinds.listOf(playerReference, 1),
    `Names or ids, in the order of play; at most ${LIMITS.playersInGame}.`,
  )
  players!: string[];

  @OptionalField(kinds.date, 'The day played; today by default.')
  playedOn?: string;

  @OptionalField(gameNumber, "The game's number on that day. No two games on a lane may share both.")
  number?: number;

  @OptionalField(gameLane, 'The lane, or pair of lanes.')
  lane?: string;

  @KnownPlayers()
  knownPlayers?: boolean;

  identity(calendar: Calendar): GameIdentity {
    const playedOn = dayPlayed(calendar, this.playedOn, this.occurredAt);
    return { playedOn, number: this.number ?? null, lane: this.lane ?? null };
  }

  playerIds(unit: UnitOfWork, newcomers: Newcomers): Promise<string[]> {
    checkGameSize(this.players.length);
    return findOrRegister(
      unit,
      this.players.map((name) => ({ name })),
      newcomers,
      this,
    );
  }
}

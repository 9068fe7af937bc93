import { CommandHandler } from '@nestjs/cqrs';
import { dayPlayed } from '@scorebook/contests';
import { type AboutCommand, Handler, type Work } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { KnownPlayers, findOrRegister, playerReference } from '@scorebook/players';
import { LIMITS } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { amend } from '../domain/rules';
import { GameAnswerView } from '../queries/game.view';
import { gameId, gameLane, gameNumber } from './fields';
import { GameCommand, changeGame } from './game.command';
import { alreadyRecorded, asRecordedIn, gamesSameAs } from './games';

export class AmendGame extends GameCommand<AmendGame> {
  static readonly about: AboutCommand = {
    summary: "Mend a game's date, number, lane or players",
    role: 'admin',
    answer: GameAnswerView,
    example: { gameId, lane: '7', reason: 'The lane was left out' },
  };

  @OptionalField(kinds.date, 'The day played.')
  playedOn?: string;

  @OptionalField(kinds.orNull(gameNumber), "The game's number on that day; null for none.")
  number?: number | null;

  @OptionalField(kinds.orNull(gameLane), 'The lane; null for none.')
  lane?: string | null;

  @OptionalField(
    kinds.listOf(playerReference, 1, LIMITS.playersInGame),
    'As many names or ids as before. Each takes over the place and rolls of the one who stood there.',
  )
  players?: string[];

  @KnownPlayers()
  knownPlayers?: boolean;

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

@CommandHandler(AmendGame)
export class AmendGameHandler extends Handler {
  constructor(private readonly settings: Settings) {
    super();
  }

  prepare(command: AmendGame): Work<object, GameAnswerView> {
    const day = command.playedOn && dayPlayed(this.settings.calendar, command.playedOn);
    const entrants = command.players?.map((name) => ({ name }));
    return changeGame(command, async (game, unit, newcomers) => {
      const { number = game.number, lane = game.lane } = command;
      const identity = { playedOn: day ?? game.playedOn, number, lane };
      const playerIds = entrants
        ? await asRecordedIn(unit, game, await findOrRegister(unit, entrants, newcomers, command))
        : game.playerIds;
      const amended = amend(game, { ...identity, playerIds }, command.reason);
      const other = (await gamesSameAs(unit, identity, playerIds)).find(({ id }) => id !== command.gameId);
      if (other) throw alreadyRecorded(other);
      return amended;
    });
  }
}

import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Handler, type UnitOfWork, type Work } from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { noNewcomers, playersNow } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { cardOf } from '../domain/card';
import { compareGames } from '../domain/comparison';
import { type Game, cardAt, gameAggregate } from '../domain/game';
import { recordTotals } from '../domain/rules';
import { GameRecordView } from '../queries/game.view';
import { gameScore } from './fields';
import { type GameOutcome, answerWithGame } from './game.command';
import { alreadyRecorded, gamesSameAs } from './games';
import { NewGameCommand } from './new-game.command';

export class RecordGameResult extends NewGameCommand<RecordGameResult, GameRecordView> {
  static readonly about: AboutCommand = {
    summary: 'Record a finished game by its totals',
    role: 'scorer',
    answer: GameRecordView,
    example: { players: ['Ann', 'Bob'], scores: [171, 148] },
  };

  @Field(kinds.listOf(gameScore, 1), "Each player's total, scratch, in the same order.")
  scores!: number[];
}

@CommandHandler(RecordGameResult)
export class RecordGameResultHandler extends Handler {
  constructor(private readonly settings: Settings) {
    super();
  }

  prepare(command: RecordGameResult): Work<GameOutcome & { duplicate: boolean }, GameRecordView> {
    const { players, scores } = command;
    if (scores.length !== players.length) {
      const message = `scores must have a total for each player: ${players.length}, not ${scores.length}.`;
      throw Refusal.malformed({ field: 'scores', message });
    }
    const identity = command.identity(this.settings.calendar);
    return {
      async decide(unit) {
        const id = await unit.newId(command.gameId);
        const newcomers = noNewcomers();
        const playerIds = await command.playerIds(unit, newcomers);
        const holders = await gamesSameAs(unit, identity, playerIds);
        for (const holder of holders) {
          if (await hasTotals(unit, holder.state, playerIds, scores))
            return { gameId: holder.id, newcomers, duplicate: true };
        }
        if (holders[0]) throw alreadyRecorded(holders[0]);
        unit.start(gameAggregate, id, recordTotals(identity, playerIds, scores));
        return { gameId: id, newcomers, duplicate: false };
      },
      answer: async (outcome, records) => ({
        ...(await answerWithGame(outcome, records)),
        duplicate: outcome.duplicate,
      }),
    };
  }
}

async function hasTotals(
  unit: UnitOfWork,
  game: Game,
  playerIds: string[],
  scores: number[],
): Promise<boolean> {
  const now = await playersNow(unit, game.playerIds);
  const stated = playerIds.map((playerId, seat) => ({
    playerId,
    card: cardOf({ rolls: [], total: scores[seat] }),
  }));
  const recorded = game.playerIds.map((id, seat) => ({ playerId: now(id).id, card: cardAt(game, seat) }));
  return compareGames(stated, recorded) === 'same';
}

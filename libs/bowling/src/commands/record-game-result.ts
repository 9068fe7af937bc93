import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Accept, Handler, type Records, type Work } from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { type Note, Writing } from '@scorebook/imports';
import { noNewcomers } from '@scorebook/players';
import { type DoubtCode, Refusal, isDoubt } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { gameAggregate } from '../domain/evolve';
import { GameRecordView } from '../queries/game.view';
import { tellOfGame } from '../written/notes';
import { planGames } from '../written/plan-games';
import { totalsRow } from '../written/written-game';
import { gameScore } from './fields';
import { type GameOutcome, answerWithGame } from './game.command';
import { alreadyRecorded } from './games';
import { NewGameCommand } from './new-game.command';

type Outcome = GameOutcome & { duplicate: boolean; notes?: Note[] };

export class RecordGameResult extends NewGameCommand<RecordGameResult, GameRecordView> {
  static readonly about: AboutCommand = {
    summary: 'Record a finished game by its totals',
    role: 'scorer',
    answer: GameRecordView,
    example: { players: ['Ann', 'Bob'], scores: [171, 148] },
  };

  @Field(kinds.listOf(gameScore, 1), "Each player's total, scratch, in the same order.")
  scores!: number[];

  @Accept()
  accept?: DoubtCode[];
}

@CommandHandler(RecordGameResult)
export class RecordGameResultHandler extends Handler {
  constructor(private readonly settings: Settings) {
    super();
  }

  prepare(command: RecordGameResult): Work<Outcome, GameRecordView> {
    const { players, scores } = command;
    if (scores.length !== players.length) {
      const message = `scores must have a total for each player: ${players.length}, not ${scores.length}.`;
      throw Refusal.malformed({ field: 'scores', message });
    }
    const identity = command.identity(this.settings.calendar);
    const told = ({ notes = [] }: Outcome, records: Records) =>
      Promise.all(notes.map((note) => tellOfGame(note, records, [totalsRow(identity, players, scores)])));
    return {
      async decide(unit) {
        const newId = await unit.newId(command.gameId);
        const newcomers = noNewcomers();
        const row = { ...totalsRow(identity, await command.playerIds(unit, newcomers), scores), newId };
        const plan = await planGames(unit, [row], { from: 'typed' });
        const holder = plan.clashes[0]?.gameId;
        if (holder) throw alreadyRecorded(await unit.get(gameAggregate, holder));
        await new Writing(unit).carryOut(plan);
        return {
          gameId: plan.playIds[0] ?? '',
          newcomers,
          duplicate: plan.counts.unchanged > 0,
          notes: plan.notes,
        };
      },
      doubts: async (outcome, records) => (await told(outcome, records)).filter(isDoubt),
      answer: async (outcome, records) => ({
        ...(await answerWithGame(outcome, records)),
        duplicate: outcome.duplicate,
        warnings: (await told(outcome, records)).filter((warning) => !isDoubt(warning)),
      }),
    };
  }
}

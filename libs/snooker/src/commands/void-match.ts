import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, EventStore, VersionedCommand } from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { matchAggregate, voidMatch } from '../domain/match';
import { MatchAnswerView } from '../queries/match.view';
import { changeMatch } from './change-match';
import { matchId } from './fields';
import { voidFramesOf } from './results';

export class VoidMatch extends VersionedCommand<VoidMatch, MatchAnswerView> {
  static readonly about: AboutCommand = {
    summary: 'Take a match and all its frames out of every figure',
    role: 'admin',
    answer: MatchAnswerView,
    example: { matchId, reason: 'Entered twice' },
  };

  @Field(kinds.id, 'The match.')
  matchId!: string;

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

@CommandHandler(VoidMatch)
export class VoidMatchHandler implements ICommandHandler<VoidMatch> {
  constructor(private readonly store: EventStore) {}

  execute(command: VoidMatch): Promise<MatchAnswerView> {
    return this.store.commit(
      command,
      changeMatch(async (unit) => {
        const match = await unit.get(matchAggregate, command.matchId);
        command.checkVersion(match);
        const voided = voidMatch(match.state, command.reason);
        await voidFramesOf(unit, match.state, command.reason);
        return unit.append(matchAggregate, match, voided).id;
      }),
    );
  }
}

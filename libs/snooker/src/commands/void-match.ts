import { CommandHandler } from '@nestjs/cqrs';
import {
  type AboutCommand,
  Handler,
  type UnitOfWork,
  VersionedCommand,
  type Work,
} from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { matchAggregate } from '../domain';
import { MatchAnswerView } from '../queries/match.view';
import { matchId } from './fields';
import { onMatch, voidMatch } from './matches';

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
export class VoidMatchHandler extends Handler {
  prepare(command: VoidMatch): Work<object, MatchAnswerView> {
    const decide = async (unit: UnitOfWork) => {
      command.checkVersion(await unit.get(matchAggregate, command.matchId));
      await voidMatch(unit, command.matchId, command.reason);
      return { matchId: command.matchId };
    };
    return onMatch(decide);
  }
}

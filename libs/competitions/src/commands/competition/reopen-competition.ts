import { CommandHandler } from '@nestjs/cqrs';
import { Field, kinds } from '@scorebook/fields';
import type { CompetitionEvent } from '../../domain/competition/competition';
import {
  CompetitionCommand,
  CompetitionHandler,
  type Deciding,
  aboutCompetition,
} from './competition-command';

export class ReopenCompetition extends CompetitionCommand<ReopenCompetition> {
  static readonly about = aboutCompetition('Open a closed competition again', {
    reason: 'A protest was upheld',
  });

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

@CommandHandler(ReopenCompetition)
export class ReopenCompetitionHandler extends CompetitionHandler<ReopenCompetition> {
  protected override readonly needsOpen = false;

  protected decide({ reason }: ReopenCompetition, { competition }: Deciding): CompetitionEvent | undefined {
    return competition.closing ? { type: 'CompetitionReopened', data: { reason } } : undefined;
  }
}

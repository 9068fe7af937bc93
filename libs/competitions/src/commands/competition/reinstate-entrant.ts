import { CommandHandler } from '@nestjs/cqrs';
import { Field, kinds } from '@scorebook/fields';
import type { CompetitionEvent } from '../../domain/competition/competition';
import { getEntrant } from '../../records/entrants';
import { CompetitionHandler, type Deciding, EntrantCommand, aboutCompetition } from './competition-command';

export class ReinstateEntrant extends EntrantCommand<ReinstateEntrant> {
  static readonly about = aboutCompetition('Take back a withdrawal', {
    entrant: 'Owls',
    reason: 'They have found players',
  });

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

@CommandHandler(ReinstateEntrant)
export class ReinstateEntrantHandler extends CompetitionHandler<ReinstateEntrant> {
  protected async decide(
    { entrant, reason }: ReinstateEntrant,
    { unit, competition }: Deciding,
  ): Promise<CompetitionEvent | undefined> {
    const { entrantId, withdrawn } = await getEntrant(unit, competition, entrant);
    return withdrawn ? { type: 'EntrantReinstated', data: { entrantId, reason } } : undefined;
  }
}

import { CommandHandler } from '@nestjs/cqrs';
import { Field, kinds } from '@scorebook/fields';
import type { CompetitionEvent } from '../../domain/competition/competition';
import { withdrawEntrant } from '../../domain/competition/entrants';
import { getEntrant } from '../../records/entrants';
import { CompetitionHandler, type Deciding, EntrantCommand, aboutCompetition } from './competition-command';

export class WithdrawEntrant extends EntrantCommand<WithdrawEntrant> {
  static readonly about = aboutCompetition('Withdraw an entrant, keeping or striking its results', {
    entrant: 'Owls',
    results: 'strike',
    reason: 'The team has folded',
  });

  @Field(kinds.oneOf(['keep', 'strike']), "With strike, its fixtures are in nobody's row and need no result.")
  results!: 'keep' | 'strike';

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

@CommandHandler(WithdrawEntrant)
export class WithdrawEntrantHandler extends CompetitionHandler<WithdrawEntrant> {
  protected async decide(
    { entrant, results, reason }: WithdrawEntrant,
    { unit, competition }: Deciding,
  ): Promise<CompetitionEvent> {
    return withdrawEntrant(competition, await getEntrant(unit, competition, entrant), results, reason);
  }
}

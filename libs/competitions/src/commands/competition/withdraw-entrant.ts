import { Field, kinds } from '@scorebook/fields';
import { withdrawEntrant } from '../../domain/competition/entrants';
import { getEntrant } from '../../records/entrants';
import { EntrantCommand, aboutCompetition, competitionHandler } from './competition-command';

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

export const WithdrawEntrantHandler = competitionHandler(
  WithdrawEntrant,
  async ({ entrant, results, reason }, { unit, competition }) => {
    return withdrawEntrant(competition, await getEntrant(unit, competition, entrant), results, reason);
  },
);

import { Field, kinds } from '@scorebook/fields';
import { getEntrant } from '../../records/entrants';
import { EntrantCommand, aboutCompetition, competitionHandler } from './competition-command';

export class ReinstateEntrant extends EntrantCommand<ReinstateEntrant> {
  static readonly about = aboutCompetition('Take back a withdrawal', {
    entrant: 'Owls',
    reason: 'They have found players',
  });

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

export const ReinstateEntrantHandler = competitionHandler(
  ReinstateEntrant,
  async ({ entrant, reason }, { unit, competition }) => {
    const { entrantId, withdrawn } = await getEntrant(unit, competition, entrant);
    return withdrawn ? { type: 'EntrantReinstated', data: { entrantId, reason } } : undefined;
  },
);

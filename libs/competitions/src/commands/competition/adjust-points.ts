import { Field, kinds } from '@scorebook/fields';
import { getEntrant } from '../../records/entrants';
import { halves } from '../fields';
import { EntrantCommand, aboutCompetition, competitionHandler } from './competition-command';

export class AdjustPoints extends EntrantCommand<AdjustPoints> {
  static readonly about = aboutCompetition("Add to or take from an entrant's points", {
    entrant: 'Owls',
    points: -2,
    reason: 'A late card',
  });

  @Field(halves(-100_000, 100_000), 'Adjustments add up.')
  points!: number;

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

export const AdjustPointsHandler = competitionHandler(
  AdjustPoints,
  async ({ entrant, points, reason }, { unit, competition }) => {
    const { entrantId } = await getEntrant(unit, competition, entrant);
    return { type: 'PointsAdjusted', data: { entrantId, points, reason } };
  },
);

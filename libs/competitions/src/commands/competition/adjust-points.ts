import { Field, OptionalField, kinds } from '@scorebook/fields';
import { getPart } from '../../domain/scoring/table-rules';
import { getEntrant } from '../../records/entrants';
import { halves, partName } from '../fields';
import { EntrantCommand, aboutCompetition, competitionHandler } from './competition-command';

export class AdjustPoints extends EntrantCommand<AdjustPoints> {
  static readonly about = aboutCompetition("Add to or take from an entrant's points", {
    entrant: 'Owls',
    points: -2,
    reason: 'A late card',
  });

  @Field(halves(-100_000, 100_000), 'Adjustments add up.')
  points!: number;

  @OptionalField(partName, 'The part of the season that it counts in, as well as the whole.')
  part?: string;

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

export const AdjustPointsHandler = competitionHandler(
  AdjustPoints,
  async ({ entrant, points, part, reason }, { unit, competition }) => {
    const { entrantId } = await getEntrant(unit, competition, entrant);
    return {
      type: 'PointsAdjusted',
      data: { entrantId, points, part: getPart(competition.rules, part)?.name, reason },
    };
  },
);

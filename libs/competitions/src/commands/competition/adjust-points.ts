import { CommandHandler } from '@nestjs/cqrs';
import { Field, kinds } from '@scorebook/fields';
import type { CompetitionEvent } from '../../domain/competition/competition';
import { getEntrant } from '../../records/entrants';
import { halves } from '../fields';
import { CompetitionHandler, type Deciding, EntrantCommand, aboutCompetition } from './competition-command';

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

@CommandHandler(AdjustPoints)
export class AdjustPointsHandler extends CompetitionHandler<AdjustPoints> {
  protected async decide(
    { entrant, points, reason }: AdjustPoints,
    { unit, competition }: Deciding,
  ): Promise<CompetitionEvent> {
    const { entrantId } = await getEntrant(unit, competition, entrant);
    return { type: 'PointsAdjusted', data: { entrantId, points, reason } };
  }
}

import { CommandHandler } from '@nestjs/cqrs';
import { closeCompetition } from '../../domain/competition/closing';
import type { CompetitionEvent } from '../../domain/competition/competition';
import { titleOf } from '../../domain/fixture/fixture';
import { entrantNames } from '../../records/entrants';
import { replayFactsWithBreaks } from '../../records/replayed';
import {
  CompetitionCommand,
  CompetitionHandler,
  type Deciding,
  aboutCompetition,
} from './competition-command';

export class CloseCompetition extends CompetitionCommand<CloseCompetition> {
  static readonly about = aboutCompetition('Record the final table, and let nothing change it');
}

@CommandHandler(CloseCompetition)
export class CloseCompetitionHandler extends CompetitionHandler<CloseCompetition> {
  protected async decide(
    _command: CloseCompetition,
    { unit, competition }: Deciding,
  ): Promise<CompetitionEvent> {
    const nameOf = await entrantNames(unit, competition.entrants);
    return closeCompetition(await replayFactsWithBreaks(unit, competition), (fixture) =>
      titleOf(fixture, nameOf),
    );
  }
}

import { closeCompetition } from '../../domain/competition/closing';
import { titleOf } from '../../domain/fixture/fixture';
import { entrantNames } from '../../records/entrants';
import { replayFactsWithBreaks } from '../../records/replayed';
import { CompetitionCommand, aboutCompetition, competitionHandler } from './competition-command';

export class CloseCompetition extends CompetitionCommand<CloseCompetition> {
  static readonly about = aboutCompetition('Record the final table, and let nothing change it');
}

export const CloseCompetitionHandler = competitionHandler(
  CloseCompetition,
  async (_command, { unit, competition }) => {
    const nameOf = await entrantNames(unit, competition.entrants);
    return closeCompetition(await replayFactsWithBreaks(unit, competition), (fixture) =>
      titleOf(fixture, nameOf),
    );
  },
);

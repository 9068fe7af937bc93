import { Field, kinds } from '@scorebook/fields';
import { rescore } from '../../checks/merges';
import { competitionAggregate } from '../../domain/competition/competition';
import { replayFacts } from '../../records/replayed';
import { handlerOf } from '../deciding';
import { CompetitionCommand, aboutCompetition, answerWithCompetition } from './competition-command';

export class ReopenCompetition extends CompetitionCommand<ReopenCompetition> {
  static readonly about = aboutCompetition('Open a closed competition again', {
    reason: 'A protest was upheld',
  });

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

export const ReopenCompetitionHandler = handlerOf(
  ReopenCompetition,
  async ({ unit }, command) => {
    const { competitionId, reason } = command;
    const closed = await unit.get(competitionAggregate, competitionId);
    command.checkVersion(closed);
    if (closed.state.closing) {
      const { state } = unit.append(competitionAggregate, closed, {
        type: 'CompetitionReopened',
        data: { reason },
      });
      const facts = await replayFacts(unit, state);
      await rescore(unit, { ...facts, competition: closed.state }, facts, 'reopening');
    }
    return { competitionId };
  },
  answerWithCompetition,
);

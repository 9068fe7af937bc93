import type { Type } from '@nestjs/common';
import { type AboutCommand, type Records, VersionedCommand } from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { describeNewcomers } from '@scorebook/players';
import { checkKnockout } from '../../checks/consistency';
import { refuseIfClosed } from '../../domain/competition/closing';
import { type CompetitionEvent, competitionAggregate } from '../../domain/competition/competition';
import type { ScoredFixture } from '../../domain/scoring/scored';
import { CompetitionAnswerView } from '../../queries/competition.view';
import { showCompetition } from '../../queries/show-competition';
import { viewsOfFixtures } from '../../queries/show-fixture';
import { scoredAfterCommand } from '../../records/replayed';
import { type AtCompetition, type Decided, type Deciding, type Events, handlerOf } from '../deciding';
import { competitionId, entrantReference } from '../fields';

export abstract class CompetitionCommand<Self = object> extends VersionedCommand<
  Self,
  CompetitionAnswerView
> {
  @Field(kinds.id, 'The competition.')
  competitionId!: string;
}

export abstract class EntrantCommand<Self = object> extends CompetitionCommand<Self> {
  @Field(entrantReference, "The entrant's name or id.")
  entrant!: string;
}

export const aboutCompetition = (summary: string, example: object = {}): AboutCommand => ({
  summary,
  role: 'admin',
  answer: CompetitionAnswerView,
  example: { competitionId, ...example },
});

type Decision<Fields> = (
  fields: Fields,
  at: AtCompetition,
) => Events<CompetitionEvent> | Promise<Events<CompetitionEvent>>;

/** Makes a decision about an open competition, and records it. */
export async function changeCompetition<Fields extends { competitionId: string }>(
  deciding: Deciding,
  decide: Decision<Fields>,
  fields: Fields,
): Promise<void> {
  const { unit } = deciding;
  let stream = await unit.get(competitionAggregate, fields.competitionId);
  refuseIfClosed(stream.state);
  for (const event of [(await decide(fields, { ...deciding, competition: stream.state })) ?? []].flat())
    stream = unit.append(competitionAggregate, stream, event);
  await checkKnockout(unit, stream.state);
}

export const competitionHandler = <C extends CompetitionCommand>(
  type: Type<C>,
  decide: Decision<C>,
  /** For a draw: which fixtures it answers with. */
  isDrawn?: (fixture: ScoredFixture, command: C) => boolean,
) =>
  handlerOf(
    type,
    async (deciding, command) => {
      command.checkVersion(await deciding.unit.get(competitionAggregate, command.competitionId));
      await changeCompetition(deciding, decide, command);
      return { competitionId: command.competitionId };
    },
    async (outcome, records, command) => {
      const answer = await answerWithCompetition(outcome, records);
      if (!isDrawn) return answer;
      const scored = await scoredAfterCommand(records, outcome.competitionId);
      const drawn = scored.fixtures.filter((fixture) => isDrawn(fixture, command));
      return { ...answer, fixtures: await viewsOfFixtures(records, scored, drawn) };
    },
  );

export async function answerWithCompetition(
  { competitionId, newcomers }: Decided & { competitionId: string },
  records: Records,
) {
  const { newPlayers } = await describeNewcomers(records, newcomers);
  return { competition: await showCompetition(records, competitionId), newPlayers };
}

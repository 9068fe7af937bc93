import { Injectable } from '@nestjs/common';
import {
  type AboutCommand,
  Handler,
  type Records,
  type UnitOfWork,
  VersionedCommand,
  type Work,
} from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { type Newcomers, describeNewcomers, findOrRegister, noNewcomers } from '@scorebook/players';
import { checkKnockout } from '../../checks/consistency';
import { refuseIfClosed } from '../../domain/competition/closing';
import {
  type CompetitionEvent,
  type CompetitionState,
  competitionAggregate,
} from '../../domain/competition/competition';
import { CompetitionAnswerView } from '../../queries/competition.view';
import { showCompetition } from '../../queries/show-competition';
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

/** What a handler decides with. */
export interface Deciding {
  unit: UnitOfWork;
  competition: CompetitionState;
  newcomers: Newcomers;
}

export interface CompetitionOutcome {
  competitionId: string;
  newcomers: Newcomers;
}

@Injectable()
export abstract class CompetitionHandler<C extends CompetitionCommand> extends Handler {
  protected readonly needsOpen: boolean = true;

  /** Nothing if it is already so. */
  protected abstract decide(
    command: C,
    deciding: Deciding,
  ): Promise<CompetitionEvent | undefined> | CompetitionEvent | undefined;

  prepare(command: C): Work<CompetitionOutcome, CompetitionAnswerView> {
    return {
      exclusive: true,
      decide: async (unit) => {
        const stream = await unit.get(competitionAggregate, command.competitionId);
        command.checkVersion(stream);
        if (this.needsOpen) refuseIfClosed(stream.state);
        const newcomers = noNewcomers();
        const event = await this.decide(command, { unit, competition: stream.state, newcomers });
        if (event) await checkKnockout(unit, unit.append(competitionAggregate, stream, event).state);
        return { competitionId: stream.id, newcomers };
      },
      answer: (outcome, records) => this.answer(outcome, records),
    };
  }

  protected answer(
    outcome: CompetitionOutcome,
    records: Records,
  ): Promise<Omit<CompetitionAnswerView, 'receipt'>> {
    return answerWithCompetition(outcome, records);
  }
}

export async function answerWithCompetition(
  { competitionId, newcomers }: CompetitionOutcome,
  records: Records,
) {
  const { newPlayers } = await describeNewcomers(records, newcomers);
  return { competition: await showCompetition(records, competitionId), newPlayers };
}

/** An unknown name registers a player. */
export function playerIdsOf(
  { unit, newcomers }: Pick<Deciding, 'unit' | 'newcomers'>,
  names: readonly string[],
  options: { knownPlayers?: boolean },
): Promise<string[]> {
  return findOrRegister(
    unit,
    names.map((name) => ({ name })),
    newcomers,
    options,
  );
}

export async function playerIdOf(
  deciding: Pick<Deciding, 'unit' | 'newcomers'>,
  name: string,
  options: { knownPlayers?: boolean },
): Promise<string> {
  return (await playerIdsOf(deciding, [name], options)).join();
}

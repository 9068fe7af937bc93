import { Field, OptionalField, kinds } from '@scorebook/fields';
import { Refusal, forPrograms, say } from '@scorebook/refusal';
import { waitingIn } from '../../domain/agreement/submission';
import { undoDraw } from '../../domain/competition/draw';
import { fixtureAggregate } from '../../domain/fixture/fixture';
import { formatOf } from '../../domain/formats';
import { wrongFormat } from '../../domain/formats/format';
import { entrantsIn } from '../../records/replayed';
import { sheetsOf } from '../../records/results';
import { round } from '../fields';
import { CompetitionCommand, aboutCompetition, competitionHandler } from './competition-command';

export class UndoDraw extends CompetitionCommand<UndoDraw> {
  static readonly about = aboutCompetition(
    'Take back the fixtures of a competition or a round, if none has begun',
    { reason: 'A late entry' },
  );

  @OptionalField(round, 'Only this round of a league.')
  round?: number;

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

export const UndoDrawHandler = competitionHandler(
  UndoDraw,
  async ({ round, reason }, { unit, competition }) => {
    if (round !== undefined && formatOf(competition).isBracket)
      throw wrongFormat("A knockout's rounds feed each other, so only its whole draw can be taken back.");
    const all = await unit.getAll(fixtureAggregate, competition.fixtureIds);
    const fixtures = all.filter(({ state }) => round === undefined || state.round === round);
    const event = undoDraw(await sheetsOf(unit, fixtures), round, reason);
    for (const fixture of fixtures.filter(({ state }) => state.submission)) {
      if (!waitingIn(fixture.state, await entrantsIn(unit, competition, fixture))) continue;
      const detail = say`${forPrograms(`Fixture ${fixture.id}`, 'A fixture')} has a captain's card waiting. Confirm it, or cancel the fixture, first.`;
      throw new Refusal(409, 'fixtures-played', detail);
    }
    for (const fixture of fixtures)
      unit.append(fixtureAggregate, fixture, { type: 'FixtureUndrawn', data: { reason } });
    return event;
  },
);

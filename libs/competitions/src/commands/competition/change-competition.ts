import { OptionalField, kinds } from '@scorebook/fields';
import { newName } from '@scorebook/players';
import { checkFits } from '../../checks/consistency';
import { checkRoomFor, placesInFixture } from '../../domain/competition/draw';
import { fixtureAggregate } from '../../domain/fixture/fixture';
import { checkScoresKeepMeaning } from '../../domain/fixture/team-score';
import { type GivenRules, rulesWith } from '../../domain/rules';
import { nameOrId } from '../fields';
import { givenRules } from '../given-rules';
import { CompetitionCommand, aboutCompetition, competitionHandler } from './competition-command';
import { checkRules, freeName, seasonIdOf } from './particulars';

export class ChangeCompetition extends CompetitionCommand<ChangeCompetition> {
  static readonly about = aboutCompetition("Change a competition's name, season or rules", {
    rules: { points: { game: 2, series: 1 } },
    reason: 'Agreed at the meeting',
  });

  @OptionalField(newName, 'Its new name.')
  name?: string;

  @OptionalField(kinds.orNull(nameOrId), "A season's name or id, or null for none.")
  season?: string | null;

  @OptionalField(givenRules, 'Each replaces the rule of its name, for all fixtures, played or not.')
  rules?: GivenRules;

  @OptionalField(kinds.reason, 'Why.')
  reason?: string;
}

export const ChangeCompetitionHandler = competitionHandler(
  ChangeCompetition,
  async (command, { unit, competition }) => {
    const { competitionId, season, reason } = command;
    const rules = rulesWith(competition.rules, command.rules);
    await checkRules(unit, competitionId, { ...competition, rules });
    if (placesInFixture(rules) > placesInFixture(competition.rules))
      checkRoomFor(rules, competition.fixtureIds.length);
    if (command.rules) {
      const fixtures = await unit.getAll(fixtureAggregate, competition.fixtureIds);
      checkScoresKeepMeaning(competition.rules, rules, fixtures);
      await checkFits(unit, { ...competition, rules }, fixtures);
    }
    const name =
      command.name === undefined ? competition.name : await freeName(unit, command.name, competitionId);
    const seasonId = season === undefined ? competition.seasonId : await seasonIdOf(unit, season);
    return { type: 'CompetitionChanged', data: { name, seasonId, rules, reason } };
  },
);

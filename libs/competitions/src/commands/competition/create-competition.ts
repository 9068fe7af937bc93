import { Command } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { newName } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { copyOf } from '../../domain/competition/closing';
import { FORMATS, type FormatName, competitionAggregate } from '../../domain/competition/competition';
import { formatOf } from '../../domain/formats';
import { DEFAULT_RULES, type GivenRules, SPORTS, type Sport, newRules, sportOf } from '../../domain/rules';
import type { CompetitionAnswerView } from '../../queries/competition.view';
import { handicapsIn } from '../../records/handicaps';
import { getCompetition } from '../../records/look-up';
import { replayFacts } from '../../records/replayed';
import { type Deciding, handlerOf } from '../deciding';
import { nameOrId } from '../fields';
import { givenRules } from '../given-rules';
import { aboutCompetition, answerWithCompetition } from './competition-command';
import { checkRules, freeName, seasonIdOf } from './particulars';

export class CreateCompetition extends Command<CreateCompetition, CompetitionAnswerView> {
  static readonly about = aboutCompetition('Set up a league or a knockout', {
    name: 'Tuesday Pairs',
    sport: 'bowling',
    rules: { teamSize: 2, handicap: { basis: 200, percent: 80 } },
  });

  @OptionalField(kinds.id, 'An id of your choosing.')
  competitionId?: string;

  @Field(newName, 'A name that no other competition has.')
  name!: string;

  @Field(kinds.oneOf(SPORTS), 'Its sport.')
  sport!: Sport;

  @OptionalField(kinds.oneOf(FORMATS), 'A league by default.')
  format?: FormatName;

  @OptionalField(nameOrId, "A season's name or id.")
  season?: string;

  @OptionalField(givenRules, 'Those left out have their defaults, or are copied.')
  rules?: GivenRules;

  @OptionalField(
    nameOrId,
    'A competition whose rules, entrants, rosters, handicaps and last averages to take over.',
  )
  copyFrom?: string;
}

export const CreateCompetitionHandler = handlerOf(CreateCompetition, create, answerWithCompetition);

async function create({ unit, calendar }: Deciding, command: CreateCompetition) {
  const { sport, format = 'league', season = null, copyFrom } = command;
  const competitionId = await unit.newId(command.competitionId);
  const name = await freeName(unit, command.name, competitionId);
  const original = copyFrom === undefined ? undefined : await getCompetition(unit, copyFrom);
  if (original && sportOf(original.state.rules) !== sport) {
    const detail = `${original.state.name} is not a ${sport} competition, so it cannot be copied into one.`;
    throw Refusal.impossible('wrong-sport', detail);
  }
  const model = original?.state.rules ?? DEFAULT_RULES[sport];
  const rules = newRules(formatOf({ format }).isBracket ? { ...model, parts: [] } : model, command.rules);
  await checkRules(unit, competitionId, { format, rules });
  const copied =
    original &&
    copyOf(
      original.id,
      await replayFacts(unit, original.state),
      [...(await handicapsIn(unit, original.state, calendar)).values()].flat(),
    );
  const data = { name, seasonId: await seasonIdOf(unit, season), rules, format, copied };
  unit.start(competitionAggregate, competitionId, { type: 'CompetitionCreated', data });
  return { competitionId };
}

import { isDeepStrictEqual } from 'node:util';
import { CommandHandler } from '@nestjs/cqrs';
import {
  type AboutCommand,
  Handler,
  type Stream,
  type UnitOfWork,
  VersionedCommand,
  type Work,
} from '@scorebook/event-store';
import { Field, OptionalField, checkDaysInOrder, kinds } from '@scorebook/fields';
import { newName, tidyName } from '@scorebook/players';
import { LIMITS, Refusal, forPrograms, say } from '@scorebook/refusal';
import { changeSeason } from './change-season';
import { allSeasons, findSeason, getSeason } from './directory';
import { SPORTS, type Season, type Sport, seasonAggregate, seasonClosed } from './season';
import { SeasonAnswerView } from './season.view';

export class DefineSeason extends VersionedCommand<DefineSeason, SeasonAnswerView> {
  static readonly about: AboutCommand = {
    summary: 'Name a period; the same name again changes an open season',
    role: 'admin',
    answer: SeasonAnswerView,
    example: { name: '2024/25', from: '2024-09-01', to: '2025-05-31' },
  };

  @OptionalField(kinds.id, 'An id of your choosing. With expectedVersion, the season to rename.')
  seasonId?: string;

  @Field(newName, "The season's name.")
  name!: string;

  @Field(kinds.date, 'Its first day.')
  from!: string;

  @Field(kinds.date, 'Its last day, which may be in the future.')
  to!: string;

  @OptionalField(kinds.oneOf(SPORTS), 'Its sport; both by default.')
  sport?: Sport;
}

@CommandHandler(DefineSeason)
export class DefineSeasonHandler extends Handler {
  prepare(command: DefineSeason): Work<object, SeasonAnswerView> {
    checkDaysInOrder(command.from, command.to);
    return changeSeason((unit) => define(unit, command));
  }
}

async function define(unit: UnitOfWork, command: DefineSeason): Promise<Stream<Season>> {
  const { from, to, sport = null } = command;
  const data = { name: tidyName(command.name), from, to, sport };
  const season = await seasonMeant(unit, command);
  if (!season) {
    if ((await allSeasons(unit)).length >= LIMITS.seasons)
      throw Refusal.tooLarge(`A club has at most ${LIMITS.seasons} seasons.`);
    return unit.start(seasonAggregate, await unit.newId(command.seasonId), { type: 'SeasonDefined', data });
  }
  command.checkVersion(season);
  const { closed, ...terms } = season.state;
  if (closed) throw seasonClosed(season.state, say`. Reopen it first${forPrograms(', with ReopenSeason')}.`);
  if (isDeepStrictEqual(terms, data)) return season;
  return unit.append(seasonAggregate, season, { type: 'SeasonDefined', data });
}

/** Renaming takes a version too, so that an id reused by mistake overwrites nothing. */
async function seasonMeant(unit: UnitOfWork, { seasonId, name, expectedVersion }: DefineSeason) {
  const named = await findSeason(unit, name);
  if (named && (seasonId ?? named.id) !== named.id)
    throw Refusal.alreadyExists(
      say`The season ${named.state.name} already exists${forPrograms(`, with the id ${named.id}`)}.`,
    );
  return named ?? (seasonId && expectedVersion ? getSeason(unit, seasonId) : undefined);
}

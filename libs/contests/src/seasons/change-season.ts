import { type Stream, type UnitOfWork, VersionedCommand, type Work } from '@scorebook/event-store';
import { Field } from '@scorebook/fields';
import { getSeason, seasonReference } from './directory';
import { type Season, seasonAggregate } from './season';
import type { SeasonAnswerView } from './season.view';
import { showSeason } from './show-season';

export abstract class SeasonCommand<Self> extends VersionedCommand<Self, SeasonAnswerView> {
  @Field(seasonReference, 'A name or id.')
  season!: string;

  async find(unit: UnitOfWork): Promise<Stream<Season>> {
    const season = await getSeason(unit, this.season);
    this.checkVersion(season);
    return season;
  }
}

/** The work of a command that changes a season, and answers with it. */
export function changeSeason(
  decide: (unit: UnitOfWork) => Promise<Stream<Season>>,
): Work<{ seasonId: string }, SeasonAnswerView> {
  return {
    exclusive: true,
    decide: async (unit) => ({ seasonId: (await decide(unit)).id }),
    answer: async ({ seasonId }, records) => ({
      season: await showSeason(records, await records.get(seasonAggregate, seasonId)),
    }),
  };
}

import type { StreamableFile } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { playersNow } from '@scorebook/players';
import { download } from '@scorebook/tables';
import type { Competition } from '../domain/competition/competition';
import { isSnooker, sportOf } from '../domain/rules';
import { datedUpTo } from '../domain/scoring/scored';
import { bowlers, byFramesWon, byPinsPerGame, snookerPlayers } from '../domain/tables/players';
import { entrantNames } from '../records/entrants';
import { CompetitionReader, TableQuery, byName } from './competition-query';
import { playersSheet } from './sheets';
import type { CompetitionPlayerView, CompetitionPlayersView } from './tables.view';

export class GetCompetitionPlayers extends TableQuery<CompetitionPlayersView | StreamableFile> {}

@QueryHandler(GetCompetitionPlayers)
export class GetCompetitionPlayersHandler
  extends CompetitionReader
  implements IQueryHandler<GetCompetitionPlayers>
{
  async execute({
    id,
    to,
    format = 'json',
  }: GetCompetitionPlayers): Promise<CompetitionPlayersView | StreamableFile> {
    const { competition, fixtures, who } = await this.scored(id);
    const { rules } = competition;
    const counted = datedUpTo(fixtures, to);
    const items = isSnooker(rules)
      ? await this.listed(competition, snookerPlayers(competition, counted, who), byFramesWon)
      : await this.listed(competition, bowlers(competition, rules, counted, who), byPinsPerGame);
    return format === 'json' ? { items } : download([playersSheet(sportOf(rules), items)], format, 'players');
  }

  private async listed<Line extends Omit<CompetitionPlayerView, 'name' | 'entrant'>>(
    { entrants }: Competition,
    lines: Line[],
    order: (one: Line, other: Line) => number,
  ): Promise<CompetitionPlayerView[]> {
    const records = this.log.records();
    const players = await playersNow(
      records,
      lines.map(({ playerId }) => playerId),
    );
    const entrantName = await entrantNames(records, entrants);
    return lines
      .map((line) => ({
        name: players(line.playerId).name,
        entrant: line.entrantId && entrantName(line.entrantId),
        ...line,
      }))
      .sort((one, other) => order(one, other) || byName(one, other));
  }
}

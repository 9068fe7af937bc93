import type { StreamableFile } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { playersNow } from '@scorebook/players';
import { download } from '@scorebook/tables';
import { sportOf } from '../domain/rules';
import { datedUpTo } from '../domain/scoring/scored';
import { scoringOf } from '../domain/sports';
import { entrantNames } from '../records/entrants';
import { CompetitionReader, TableQuery, byName } from './competition-query';
import { playersSheet } from './sheets';
import type { CompetitionPlayersView } from './tables.view';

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
    const scored = await this.scored(id);
    const { rules, entrants } = scored.competition;
    const scoring = scoringOf(rules);
    const lines = scoring.players(scored, datedUpTo(scored.fixtures, to));
    const records = this.log.records();
    const playerIds = lines.map(({ playerId }) => playerId);
    const [players, entrantName] = [
      await playersNow(records, playerIds),
      await entrantNames(records, entrants),
    ];
    const items = lines
      .map((line) => ({
        name: players(line.playerId).name,
        entrant: line.entrantId && entrantName(line.entrantId),
        ...line,
      }))
      .sort((one, other) => scoring.order(one, other) || byName(one, other));
    return format === 'json' ? { items } : download([playersSheet(sportOf(rules), items)], format, 'players');
  }
}

import type { StreamableFile } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import type { Records } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import type { Calendar } from '@scorebook/settings';
import { download } from '@scorebook/tables';
import { handicapOn } from '../domain/competition/handicaps';
import { sportOf } from '../domain/rules';
import { datedUpTo } from '../domain/scoring/scored';
import { scoringOf } from '../domain/sports';
import { entrantNames } from '../records/entrants';
import { handicapsIn } from '../records/handicaps';
import type { Scored } from '../records/stored';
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
    const scored = await this.scored(id);
    const items = await playersOfCompetition(this.log.records(), scored, this.settings.calendar, to);
    return format === 'json'
      ? { items }
      : download([playersSheet(sportOf(scored.competition.rules), items)], format, 'players');
  }
}

export async function playersOfCompetition(
  records: Records,
  scored: Scored,
  calendar: Calendar,
  to?: string,
): Promise<CompetitionPlayerView[]> {
  const { rules, entrants } = scored.competition;
  const scoring = scoringOf(rules);
  const handicaps = await handicapsIn(records, scored.competition, calendar);
  const startOf = (playerId: string) => handicapOn(to ?? calendar.today(), handicaps.get(playerId));
  const lines = scoring.players(scored, datedUpTo(scored.fixtures, to), startOf);
  const playerIds = lines.map(({ playerId }) => playerId);
  const [players, entrantName] = [
    await playersNow(records, playerIds),
    await entrantNames(records, entrants),
  ];
  return lines
    .map((line) => ({
      name: players(line.playerId).name,
      entrant: line.entrantId && entrantName(line.entrantId),
      ...line,
    }))
    .sort((one, other) => scoring.order(one, other) || byName(one, other));
}

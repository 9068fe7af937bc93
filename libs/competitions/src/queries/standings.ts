import type { StreamableFile } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import type { StandingModel } from '@scorebook/database';
import type { Records } from '@scorebook/event-store';
import { OptionalField } from '@scorebook/fields';
import { download } from '@scorebook/tables';
import { partName } from '../commands/fields';
import { sportOf } from '../domain/rules';
import { hasResult } from '../domain/scoring/scored';
import { getPart } from '../domain/scoring/table-rules';
import { isStruck, standingsOf } from '../domain/tables/standings';
import { standingRows } from '../projections/scores';
import { entrantNames } from '../records/entrants';
import { unknownCompetition } from '../records/stored';
import { lastInEachWeek } from '../timetable';
import { CompetitionQuery, CompetitionReader, TableQuery, byName } from './competition-query';
import { standingsSheet } from './sheets';
import type { PositionsView, StandingView, StandingsView } from './tables.view';

export class GetStandings extends TableQuery<StandingsView | StreamableFile> {
  @OptionalField(partName, 'Counts only this part of the season.')
  part?: string;
}

@QueryHandler(GetStandings)
export class GetStandingsHandler extends CompetitionReader implements IQueryHandler<GetStandings> {
  async execute({ id, to, part, format = 'json' }: GetStandings): Promise<StandingsView | StreamableFile> {
    const { sport, standings } =
      (to ?? part) === undefined ? await this.stored(id) : await this.ofSpan(id, to, part);
    const items = await viewsOfStandings(this.log.records(), sport, standings);
    return format === 'json' ? { items } : download([standingsSheet(sport, items)], format, 'standings');
  }

  private async stored(reference: string) {
    const id = await this.idOf(reference);
    const table = await this.database.prisma.competition.findUnique({
      where: { id },
      select: { sport: true, standings: true },
    });
    if (!table) throw unknownCompetition(id);
    return table;
  }

  private async ofSpan(reference: string, to?: string, part?: string) {
    const scored = await this.scored(reference);
    const { rules } = scored.competition;
    return { sport: sportOf(rules), standings: standingRows(scored, { to, part: getPart(rules, part) }) };
  }
}

export async function viewsOfStandings(
  records: Records,
  sport: string,
  rows: StandingModel[],
): Promise<StandingView[]> {
  const entries = rows.map(({ entrant_id, name, player_ids }) => ({
    entrantId: entrant_id,
    name,
    playerIds: player_ids,
  }));
  const entrantName = await entrantNames(records, entries);
  const views = rows.map((row) => ({
    position: row.position,
    entrantId: row.entrant_id,
    name: entrantName(row.entrant_id),
    played: row.played,
    won: row.won,
    drawn: row.drawn,
    lost: row.lost,
    for: row.scored,
    against: row.conceded,
    points: row.points,
    adjustment: row.adjustment,
    withdrawn: row.withdrawn !== null,
    ...(sport === 'snooker' ? { highestBreak: row.highest_break } : { scratchPins: row.scratch_pins }),
    form: row.form,
  }));
  return inNameOrder(views, rows.filter(({ withdrawn }) => withdrawn === 'strike').length);
}

/** Those who share a position go by name. So do the struck, who have the last positions, one each. */
function inNameOrder<Line extends { position: number; name: string }>(table: Line[], struck: number): Line[] {
  const firstStruck = table.length - struck + 1;
  const rank = ({ position }: Line) => Math.min(position, firstStruck);
  return table
    .toSorted((one, other) => rank(one) - rank(other) || byName(one, other))
    .map((line, index) => (line.position < firstStruck ? line : { ...line, position: index + 1 }));
}

export class GetPositions extends CompetitionQuery<PositionsView> {}

@QueryHandler(GetPositions)
export class GetPositionsHandler extends CompetitionReader implements IQueryHandler<GetPositions> {
  async execute({ id }: GetPositions): Promise<PositionsView> {
    const { competition, fixtures } = await this.scored(id);
    const entrantName = await entrantNames(this.log.records(), competition.entrants);
    const dates = lastInEachWeek(fixtures.filter(hasResult).flatMap(({ date }) => date ?? []));
    const struck = competition.entrants.filter(isStruck).length;
    const tables = dates.map((date) =>
      inNameOrder(
        standingsOf(competition, fixtures, { to: date }).map((row) => ({
          ...row,
          name: entrantName(row.entrantId),
        })),
        struck,
      ),
    );
    const items = (tables.at(-1) ?? []).map(({ entrantId, name }) => {
      const rows = tables.flatMap((table) => table.find((row) => row.entrantId === entrantId) ?? []);
      return {
        entrantId,
        name,
        positions: rows.map(({ position }) => position),
        points: rows.map(({ points }) => points),
      };
    });
    return { dates, items };
  }
}

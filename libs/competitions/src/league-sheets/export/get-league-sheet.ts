import type { StreamableFile } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { OptionalField, kinds } from '@scorebook/fields';
import { playersNow } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { type Sheet, download } from '@scorebook/tables';
import { everyoneOf } from '../../domain/competition/captains';
import { everyoneIn } from '../../domain/facts';
import { isSnooker, sportOf } from '../../domain/rules';
import { CompetitionQuery, CompetitionReader } from '../../queries/competition-query';
import { entrantNames } from '../../records/entrants';
import { handicapsIn } from '../../records/handicaps';
import { SHAPES, type Shape } from '../reading/league-sheet';
import { shapesFor } from '../reading/shapes';
import { bowlingCardsTab, fixturesTab, rostersTab, snookerCardsTab } from './tabs';

export class GetLeagueSheet extends CompetitionQuery<StreamableFile> {
  @OptionalField(kinds.oneOf(['xlsx', 'csv']), 'A workbook by default.')
  format?: 'xlsx' | 'csv';

  @OptionalField(kinds.oneOf(SHAPES), 'Only this shape, which CSV needs.')
  shape?: Shape;
}

@QueryHandler(GetLeagueSheet)
export class GetLeagueSheetHandler extends CompetitionReader implements IQueryHandler<GetLeagueSheet> {
  async execute({ id, format = 'xlsx', shape }: GetLeagueSheet): Promise<StreamableFile> {
    if (format === 'csv' && !shape)
      throw Refusal.malformed({
        field: 'shape',
        message: `CSV holds one shape, so give shape: ${SHAPES.join(', ')}.`,
      });
    const scored = await this.scored(id);
    const [{ competition, who }, records, { calendar }] = [scored, this.log.records(), this.settings];
    const { rules, entrants } = competition;
    const handicaps = await handicapsIn(records, competition, calendar);
    const ids = [...everyoneOf(entrants), ...everyoneIn(scored), ...handicaps.keys()];
    const players = await playersNow(records, [...ids, ...ids.map(who)]);
    const exporting = { ...scored, players, nameOf: await entrantNames(records, entrants) };
    const tabs: Sheet[] = [];
    const shapes = shapesFor(sportOf(rules), false, shape).map((kind) => kind.shape);
    for (const each of new Set(shapes.reverse())) {
      if (each === 'rosters') tabs.push(rostersTab(exporting, handicaps, calendar.today()));
      else if (each === 'fixtures') tabs.push(fixturesTab(exporting));
      else
        tabs.push(
          isSnooker(rules)
            ? await snookerCardsTab(exporting, () => this.log.records())
            : bowlingCardsTab(exporting, rules),
        );
    }
    return download(tabs as [Sheet, ...Sheet[]], format, shape ?? 'league');
  }
}

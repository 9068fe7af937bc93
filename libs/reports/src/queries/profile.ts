import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { EventLog } from '@scorebook/event-store';
import { Field } from '@scorebook/fields';
import { getPlayer, playerReference, recordedIdsOf, viewOfPlayer } from '@scorebook/players';
import { bowlingFigures, snookerFigures } from './figures';
import type { ProfileView } from './report.view';

export class GetPlayer extends Query<ProfileView> {
  @Field(playerReference, 'A name or id.')
  player!: string;
}

@QueryHandler(GetPlayer)
export class GetPlayerHandler implements IQueryHandler<GetPlayer> {
  constructor(private readonly log: EventLog) {}

  async execute(query: GetPlayer): Promise<ProfileView> {
    const records = this.log.records();
    const player = await getPlayer(records, query.player);
    const career = ['-infinity', 'infinity', await recordedIdsOf(records, player)];
    const [view, [bowling = null], [snooker = null]] = await Promise.all([
      viewOfPlayer(records, player.id),
      bowlingFigures(records.sql, 'projection.bowling_figures($1, $2, $3)', career),
      snookerFigures(records.sql, 'projection.snooker_figures($1, $2, $3)', career),
    ]);
    return Object.assign(view, { bowling, snooker });
  }
}

import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { EventLog } from '@scorebook/event-store';
import { Field } from '@scorebook/fields';
import { asSeenByVisitor, getPlayer, playerReference, viewOfPlayer } from '@scorebook/players';
import { bowlingFigures, snookerFigures } from './figures';
import type { ProfileView } from './report.view';

export class GetPlayer extends Query<ProfileView> {
  @Field(playerReference, 'A name or id.')
  player!: string;

  forVisitor = false;
}

@QueryHandler(GetPlayer)
export class GetPlayerHandler implements IQueryHandler<GetPlayer> {
  constructor(private readonly log: EventLog) {}

  async execute(query: GetPlayer): Promise<ProfileView> {
    const records = this.log.records();
    const player = await getPlayer(records, query.player);
    const career = { from: '-infinity', to: 'infinity', playerId: player.id };
    const [view, [bowling = null], [snooker = null]] = await Promise.all([
      viewOfPlayer(records, player.id),
      bowlingFigures(records.sql, career),
      snookerFigures(records.sql, career),
    ]);
    return Object.assign(query.forVisitor ? asSeenByVisitor(view) : view, { bowling, snooker });
  }
}

import { Injectable } from '@nestjs/common';
import { type AboutQuery, EventLog } from '@scorebook/event-store';
import { Field } from '@scorebook/fields';
import {
  type PlayerView,
  getPlayer,
  playerReference,
  recordedIdsOf,
  viewsOfPlayers,
} from '@scorebook/players';
import { bowlingFigures, snookerFigures } from './figures';
import { ProfileView } from './report.view';

export class GetPlayer {
  static readonly about: AboutQuery = {
    route: '/v1/players/:player',
    summary: 'A player, with career figures in both sports',
    answer: ProfileView,
    audience: 'anyone-who-reads-scores',
  };

  @Field(playerReference, 'A name or id.')
  player!: string;
}

@Injectable()
export class ProfileHandler {
  constructor(private readonly log: EventLog) {}

  async execute(query: GetPlayer): Promise<ProfileView> {
    const records = this.log.records();
    const player = await getPlayer(records, query.player);
    const career = ['-infinity', 'infinity', await recordedIdsOf(records, player)];
    const [[view], [bowling = null], [snooker = null]] = await Promise.all([
      viewsOfPlayers(records, [player.id]) as Promise<[PlayerView]>,
      bowlingFigures(records.sql, 'projection.bowling_figures($1, $2, $3)', career),
      snookerFigures(records.sql, 'projection.snooker_figures($1, $2, $3)', career),
    ]);
    return Object.assign(view, { bowling, snooker });
  }
}

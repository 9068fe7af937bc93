import { CommandHandler } from '@nestjs/cqrs';
import {
  AllPlay,
  type Season,
  SeasonAnswerView,
  SeasonCommand,
  changeSeason,
  keyOfDay,
  seasonAggregate,
  seasonClosed,
} from '@scorebook/contests';
import {
  type AboutCommand,
  Handler,
  Registry,
  type Row,
  type UnitOfWork,
  type Work,
  verifyRowsOf,
} from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { type RecordError, Refusal, forPrograms, say, summarise } from '@scorebook/refusal';
import { awardWinners } from '../queries/figures';

const PLAY_AT_A_TIME = 500;

export class CloseSeason extends SeasonCommand<CloseSeason> {
  static readonly about: AboutCommand = {
    summary: "Record a season's awards as they stand, and lock its play",
    role: 'admin',
    answer: SeasonAnswerView,
    example: { season: '2024/25' },
  };
}

@CommandHandler(CloseSeason)
export class CloseSeasonHandler extends Handler {
  constructor(
    private readonly allPlay: AllPlay,
    private readonly registry: Registry,
  ) {
    super();
  }

  prepare(command: CloseSeason): Work<object, SeasonAnswerView> {
    return changeSeason(async (unit) => {
      const season = await command.find(unit);
      if (season.state.closed) throw seasonClosed(season.state, ' already.');
      await this.verifyTables(unit, season.state);
      await this.refuseWhileInPlay(unit, season.state);
      const winners = await awardWinners(unit.sql, season.state);
      const awards = winners.map(({ winners: _names, ...award }) => award);
      return unit.append(seasonAggregate, season, { type: 'SeasonClosed', data: { awards } });
    });
  }

  private kindsOf({ sport }: Season) {
    return [...this.allPlay.kinds.values()].filter((kind) => (sport ?? kind.sport) === kind.sport);
  }

  /** The awards come from tables and go into the log, so every row that they rest on is first held against it. */
  private async verifyTables(unit: UnitOfWork, season: Season): Promise<void> {
    // The most improved bowler is measured against the year before.
    const since = `${String(Math.max(1, Number(season.from.slice(0, 4)) - 1)).padStart(4, '0')}-01-01`;
    const { rows } = await unit.sql.query<{ id: string }>(
      `SELECT game_id AS id FROM projection.bowling_cards WHERE played_on BETWEEN $1 AND $3
       UNION SELECT frame_id FROM projection.snooker_sides WHERE played_on BETWEEN $2 AND $3
       UNION SELECT match_id FROM projection.snooker_match_sides WHERE played_on BETWEEN $2 AND $3
       UNION SELECT id FROM projection.club_awards`,
      [since, season.from, season.to],
    );
    const ids = new Set(rows.map(({ id }) => id));
    for (const kind of this.kindsOf(season)) {
      const { aggregate, sport } = kind;
      const from = sport === 'bowling' ? since : season.from;
      const dated = await unit.idsBetween(
        keyOfDay(aggregate.noun, from),
        keyOfDay(aggregate.noun, season.to),
      );
      for (const id of dated) ids.add(id);
      // A match's frames have no keys of their own.
      for await (const part of unit.inParts(kind.relatedTo ? dated : [], PLAY_AT_A_TIME))
        for (const { state } of await unit.getAll(aggregate, part))
          for (const id of kind.relatedTo?.(state) ?? []) ids.add(id);
    }
    for (const id of await unit.idsUnder(['player', 'award'])) ids.add(id);
    const isInPeriod = ({ month }: Row) => typeof month === 'string' && since <= month && month <= season.to;
    await verifyRowsOf([...ids], isInPeriod, unit.sql, this.registry);
  }

  private async refuseWhileInPlay(unit: UnitOfWork, season: Season): Promise<void> {
    const { rows } = await unit.sql.query<{ id: string }>(
      `SELECT id FROM projection.contests
       WHERE status = 'in-progress' AND kind = ANY ($1) AND played_on BETWEEN $2 AND $3 ORDER BY position`,
      [this.kindsOf(season).map(({ aggregate }) => aggregate.noun), season.from, season.to],
    );
    const errors: RecordError[] = [];
    for (const [id, { kind, state }] of await this.allPlay.load(
      unit,
      rows.map((row) => row.id),
    )) {
      const { playerIds, playedOn } = kind.contestOf(state);
      const now = await playersNow(unit, playerIds);
      const names = playerIds.map((playerId) => now(playerId).name).join(', ');
      errors.push({
        id,
        kind: kind.aggregate.noun,
        ...say`The ${kind.aggregate.noun} of ${playedOn} (${names})${forPrograms(`, with the id ${id}`)}.`,
      });
    }
    if (errors.length === 0) return;
    throw Refusal.impossible(
      'play-in-progress',
      say`The season ${season.name} still has play in progress. Finish or void it first. ${summarise(errors)}`,
    ).with({ errors });
  }
}

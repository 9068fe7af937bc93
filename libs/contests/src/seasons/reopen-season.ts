import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Handler, type Work } from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { SeasonCommand, changeSeason } from './change-season';
import { reopen, seasonAggregate } from './season';
import { SeasonAnswerView } from './season.view';

export class ReopenSeason extends SeasonCommand<ReopenSeason> {
  static readonly about: AboutCommand = {
    summary: "Unlock a closed season's play; its awards follow the results again",
    role: 'admin',
    answer: SeasonAnswerView,
    example: { season: '2024/25', reason: 'A card from March turned up' },
  };

  @Field(kinds.reason, 'Why it is reopened.')
  reason!: string;
}

@CommandHandler(ReopenSeason)
export class ReopenSeasonHandler extends Handler {
  prepare(command: ReopenSeason): Work<object, SeasonAnswerView> {
    return changeSeason(async (unit) => {
      const season = await command.find(unit);
      return unit.append(seasonAggregate, season, reopen(season.state, command.reason));
    });
  }
}

import { Module } from '@nestjs/common';
import { ResultsModule } from '@scorebook/contests';
import { EventStoreModule } from '@scorebook/event-store';
import { PlayersModule } from '@scorebook/players';
import { followPlay } from './checks/follow-play';
import { followMerges } from './checks/merges';
import { AddEntrantHandler } from './commands/competition/add-entrant';
import { AdjustPointsHandler } from './commands/competition/adjust-points';
import { ChangeCompetitionHandler } from './commands/competition/change-competition';
import { ChangeEntrantHandler } from './commands/competition/change-entrant';
import { CloseCompetitionHandler } from './commands/competition/close-competition';
import { CreateCompetitionHandler } from './commands/competition/create-competition';
import { DrawFixturesHandler } from './commands/competition/draw-fixtures';
import { DrawPositionRoundHandler } from './commands/competition/draw-position-round';
import { ReinstateEntrantHandler } from './commands/competition/reinstate-entrant';
import { RemoveEntrantHandler } from './commands/competition/remove-entrant';
import { ReopenCompetitionHandler } from './commands/competition/reopen-competition';
import { SetAverageHandler } from './commands/competition/set-average';
import { SetHandicapHandler } from './commands/competition/set-handicap';
import { UndoDrawHandler } from './commands/competition/undo-draw';
import { WithdrawEntrantHandler } from './commands/competition/withdraw-entrant';
import { AddFixtureHandler } from './commands/fixture/add-fixture';
import { AddPlayHandler } from './commands/fixture/add-play';
import { AwardFixtureHandler } from './commands/fixture/award-fixture';
import { CancelFixtureHandler } from './commands/fixture/cancel-fixture';
import { MoveFixtureHandler } from './commands/fixture/move-fixture';
import { RecordBowlingCardHandler } from './commands/fixture/record-bowling-card';
import { RecordSnookerCardHandler } from './commands/fixture/record-snooker-card';
import { RecordTeamScoreHandler } from './commands/fixture/record-team-score';
import { RemovePlayHandler } from './commands/fixture/remove-play';
import { ReopenFixtureHandler } from './commands/fixture/reopen-fixture';
import { StartFixtureGameHandler } from './commands/fixture/start-fixture-game';
import { StartFixtureMatchHandler } from './commands/fixture/start-fixture-match';
import { CompetitionsController } from './competitions.controller';
import { competitionAggregate } from './domain/competition/competition';
import { fixtureAggregate } from './domain/fixture/fixture';
import { ConfirmCardHandler, DisputeCardHandler } from './members/answer-card';
import { CaptainKeys } from './members/captain-keys';
import { GetInboxHandler } from './members/inbox';
import { GetMemberHandler } from './members/member';
import { MembersController } from './members/members.controller';
import { GetOverviewHandler } from './members/overview';
import { SubmitCardHandler } from './members/submit-card';
import { scoresProjection, standingsProjection } from './projections/scores';
import { sheetsProjection } from './projections/sheets';
import { competitionsProjection, fixturePlaysProjection, fixturesProjection } from './projections/streams';
import { ListAllFixturesHandler } from './queries/all-fixtures';
import { GetCalendarHandler, GetPlayerCalendarHandler } from './queries/calendar';
import { GetCompetitionHandler, ListCompetitionsHandler } from './queries/competitions';
import { describeCompetition, describeFixture } from './queries/describe';
import { ExplainHandicapHandler, ExplainPointsHandler } from './queries/explanations';
import { FixtureView } from './queries/fixture.view';
import { GetFixture, GetFixtureHandler, ListFixturesHandler, revisionsOfFixtures } from './queries/fixtures';
import { GetCompetitionPlayersHandler } from './queries/players';
import { showFixtures } from './queries/show-fixture';
import { GetPositionsHandler, GetStandingsHandler } from './queries/standings';
import { fixtureIdsOf, keysOfCompetition, keysOfFixture } from './records/look-up';
import { standInForName } from './records/stand-ins';

@Module({
  imports: [
    PlayersModule,
    EventStoreModule.forFeature({
      aggregates: [
        {
          aggregate: competitionAggregate,
          projections: [competitionsProjection],
          keysOf: keysOfCompetition,
          describe: describeCompetition,
          standInFor: standInForName,
        },
        {
          aggregate: fixtureAggregate,
          projections: [fixturesProjection, fixturePlaysProjection],
          keysOf: keysOfFixture,
          describe: describeFixture,
          // A lane goes into the games when its card is confirmed, and has no room for the usual words.
          standInFor: ({ field }) => Promise.resolve(field === 'lane' ? 'withheld' : undefined),
          watched: { show: GetFixture, revisions: revisionsOfFixtures },
        },
      ],
      derived: [sheetsProjection, standingsProjection, scoresProjection],
      checks: [followPlay, followMerges],
      findHolders: fixtureIdsOf,
    }),
    ResultsModule.forFeature({
      kind: 'fixture',
      view: FixtureView,
      positions: 'SELECT fixture_id AS id, result_position AS position FROM projection.fixture_scores',
      show: showFixtures,
    }),
  ],
  controllers: [CompetitionsController, MembersController],
  providers: [
    CreateCompetitionHandler,
    ChangeCompetitionHandler,
    AddEntrantHandler,
    ChangeEntrantHandler,
    RemoveEntrantHandler,
    WithdrawEntrantHandler,
    ReinstateEntrantHandler,
    SetAverageHandler,
    SetHandicapHandler,
    AdjustPointsHandler,
    DrawFixturesHandler,
    DrawPositionRoundHandler,
    UndoDrawHandler,
    CloseCompetitionHandler,
    ReopenCompetitionHandler,
    AddFixtureHandler,
    MoveFixtureHandler,
    AwardFixtureHandler,
    CancelFixtureHandler,
    ReopenFixtureHandler,
    RemovePlayHandler,
    RecordSnookerCardHandler,
    RecordBowlingCardHandler,
    RecordTeamScoreHandler,
    StartFixtureMatchHandler,
    StartFixtureGameHandler,
    AddPlayHandler,
    SubmitCardHandler,
    ConfirmCardHandler,
    DisputeCardHandler,
    ListCompetitionsHandler,
    GetCompetitionHandler,
    GetStandingsHandler,
    GetPositionsHandler,
    GetCompetitionPlayersHandler,
    ExplainHandicapHandler,
    ExplainPointsHandler,
    ListFixturesHandler,
    GetFixtureHandler,
    ListAllFixturesHandler,
    GetCalendarHandler,
    GetPlayerCalendarHandler,
    GetMemberHandler,
    GetOverviewHandler,
    GetInboxHandler,
    CaptainKeys,
  ],
})
export class CompetitionsModule {}

import { Controller, Get, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { type Author, KeyHolder, PublicRead } from '@scorebook/access';
import { ApiInput, ApiQueryOperation, Input } from '@scorebook/fields';
import { DOWNLOADS } from '@scorebook/tables';
import { ListAllFixtures } from './queries/all-fixtures';
import { GetCalendar, GetPlayerCalendar } from './queries/calendar';
import { CALENDAR } from './queries/calendar-file';
import { CompetitionPageView, CompetitionView } from './queries/competition.view';
import { GetCompetition, ListCompetitions } from './queries/competitions';
import { ExplainHandicap, ExplainPoints } from './queries/explanations';
import { HandicapExplanationView, PointsExplanationView } from './queries/explanations.view';
import { FixturePageView, FixtureView } from './queries/fixture.view';
import { GetFixture, ListFixtures } from './queries/fixtures';
import { GetCompetitionPlayers } from './queries/players';
import { GetPositions, GetStandings } from './queries/standings';
import { CompetitionPlayersView, PositionsView, StandingsView } from './queries/tables.view';

const AS_CALENDAR = {
  content: { [CALENDAR]: { schema: { type: 'string' } } },
  description: 'An event for each dated fixture.',
};
const downloads = Object.values(DOWNLOADS);

@Controller('v1')
@PublicRead()
@ApiTags('Competitions')
export class CompetitionsController {
  constructor(private readonly queryBus: QueryBus) {}

  @Get('competitions')
  @ApiQueryOperation(ListCompetitions, CompetitionPageView, 'Competitions, newest first')
  list(@Input(ListCompetitions) query: ListCompetitions): Promise<CompetitionPageView> {
    return this.queryBus.execute(query);
  }

  @Get('competitions/:id')
  @ApiQueryOperation(GetCompetition, CompetitionView, 'A competition, with its rules and entrants')
  competition(@Input(GetCompetition) query: GetCompetition): Promise<CompetitionView> {
    return this.queryBus.execute(query);
  }

  @Get('competitions/:id/standings')
  @ApiQueryOperation(GetStandings, StandingsView, 'The table', { downloads })
  standings(@Input(GetStandings) query: GetStandings): Promise<StandingsView | StreamableFile> {
    return this.queryBus.execute(query);
  }

  @Get('competitions/:id/positions')
  @ApiQueryOperation(GetPositions, PositionsView, "Each entrant's position, week by week")
  positions(@Input(GetPositions) query: GetPositions): Promise<PositionsView> {
    return this.queryBus.execute(query);
  }

  @Get('competitions/:id/players')
  @ApiQueryOperation(
    GetCompetitionPlayers,
    CompetitionPlayersView,
    "Each player's figures in a competition",
    { downloads },
  )
  players(
    @Input(GetCompetitionPlayers) query: GetCompetitionPlayers,
  ): Promise<CompetitionPlayersView | StreamableFile> {
    return this.queryBus.execute(query);
  }

  @Get('competitions/:id/players/:player/handicap')
  @ApiQueryOperation(
    ExplainHandicap,
    HandicapExplanationView,
    'How a bowler came by an average and a handicap',
  )
  handicap(
    @Input(ExplainHandicap) query: ExplainHandicap,
    @KeyHolder() holder?: Author,
  ): Promise<HandicapExplanationView> {
    query.reader = holder;
    return this.queryBus.execute(query);
  }

  @Get('competitions/:id/entrants/:entrant/points')
  @ApiQueryOperation(ExplainPoints, PointsExplanationView, 'How an entrant came by its points')
  points(
    @Input(ExplainPoints) query: ExplainPoints,
    @KeyHolder() holder?: Author,
  ): Promise<PointsExplanationView> {
    query.reader = holder;
    return this.queryBus.execute(query);
  }

  @Get('competitions/:id/fixtures')
  @ApiQueryOperation(ListFixtures, FixturePageView, "A competition's fixtures, by round", { downloads })
  fixtures(
    @Input(ListFixtures) query: ListFixtures,
    @KeyHolder() holder?: Author,
  ): Promise<FixturePageView | StreamableFile> {
    query.reader = holder;
    return this.queryBus.execute(query);
  }

  @Get('fixtures')
  @ApiQueryOperation(ListAllFixtures, FixturePageView, 'The fixtures of all competitions, by date and time', {
    downloads,
  })
  allFixtures(
    @Input(ListAllFixtures) query: ListAllFixtures,
    @KeyHolder() holder?: Author,
  ): Promise<FixturePageView | StreamableFile> {
    query.reader = holder;
    return this.queryBus.execute(query);
  }

  @Get('fixtures/:id')
  @ApiQueryOperation(GetFixture, FixtureView, 'A fixture, with its matches or games')
  fixture(@Input(GetFixture) query: GetFixture, @KeyHolder() holder?: Author): Promise<FixtureView> {
    query.reader = holder;
    return this.queryBus.execute(query);
  }

  @Get('competitions/:id/calendar.ics')
  @ApiOperation({ operationId: GetCalendar.name, summary: "A competition's dated fixtures, for a calendar" })
  @ApiInput(GetCalendar)
  @ApiOkResponse(AS_CALENDAR)
  calendar(@Input(GetCalendar) query: GetCalendar, @KeyHolder() holder?: Author): Promise<StreamableFile> {
    query.reader = holder;
    return this.queryBus.execute(query);
  }

  @Get('players/:player/calendar.ics')
  @ApiOperation({
    operationId: GetPlayerCalendar.name,
    summary: "A player's fixtures in every open competition, for a calendar",
  })
  @ApiInput(GetPlayerCalendar)
  @ApiOkResponse(AS_CALENDAR)
  playerCalendar(
    @Input(GetPlayerCalendar) query: GetPlayerCalendar,
    @KeyHolder() holder?: Author,
  ): Promise<StreamableFile> {
    query.reader = holder;
    return this.queryBus.execute(query);
  }
}

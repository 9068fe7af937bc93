import { Controller, Get, Module, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Roles } from '@scorebook/access';
import { ApiInput, Input } from '@scorebook/fields';
import { ImportsModule, undoing } from '@scorebook/imports';
import { DOWNLOADS } from '@scorebook/tables';
import { GetLeagueSheet, GetLeagueSheetHandler } from './export/get-league-sheet';
import { ImportLeagueSheetHandler } from './import-league-sheet';
import { UNDOABLE_COMPETITION, UNDOABLE_FIXTURE } from './undo';

const AS_FILE = { schema: { type: 'string', format: 'binary' } };

@Controller('v1')
@ApiTags('Competitions')
export class LeagueSheetsController {
  constructor(private readonly queryBus: QueryBus) {}

  @Get('competitions/:id/sheet')
  @Roles('viewer')
  @ApiOperation({ operationId: 'GetLeagueSheet', summary: 'A competition as a league sheet' })
  @ApiInput(GetLeagueSheet)
  @ApiOkResponse({
    content: Object.fromEntries(Object.values(DOWNLOADS).map((type) => [type, AS_FILE])),
    description: 'Its rosters, fixtures and cards. For an empty competition it is a template.',
  })
  sheet(@Input(GetLeagueSheet) query: GetLeagueSheet): Promise<StreamableFile> {
    return this.queryBus.execute(query);
  }
}

@Module({
  imports: [ImportsModule],
  controllers: [LeagueSheetsController],
  providers: [
    ImportLeagueSheetHandler,
    GetLeagueSheetHandler,
    undoing(UNDOABLE_FIXTURE, UNDOABLE_COMPETITION),
  ],
})
export class LeagueSheetsModule {}

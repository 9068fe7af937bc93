import { Controller, Get } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { type Author, KeyHolder, Public, PublicRead } from '@scorebook/access';
import { GetMember } from '@scorebook/competitions';
import { Database } from '@scorebook/database';
import { Settings } from '@scorebook/settings';
import { OUTAGES } from './outages';
import { CallerView, HealthView } from './status.view';

@Controller()
@ApiTags('Server')
export class StatusController {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly queryBus: QueryBus,
  ) {}

  @Get('/health')
  @Public()
  @ApiOperation({ operationId: 'GetHealth', summary: 'Whether a command could be recorded now' })
  @ApiOkResponse({ type: HealthView, description: 'Ready.' })
  async health(): Promise<HealthView> {
    const condition = await this.database.health.check();
    if (condition !== 'ok') throw OUTAGES[condition].refusal();
    return { status: 'ok' };
  }

  @Get('/v1/me')
  @PublicRead()
  @ApiOperation({ operationId: 'GetCaller', summary: 'Whose key this is' })
  @ApiOkResponse({ type: CallerView, description: "The key's name and role." })
  async caller(@KeyHolder() holder?: Author): Promise<CallerView> {
    const { name = null, role = null, playerId } = holder ?? {};
    const { calendar, publicUrl = null } = this.settings;
    const member = playerId === undefined ? {} : await this.queryBus.execute(new GetMember(playerId));
    return { name, role, today: calendar.today(), publicUrl, ...member };
  }
}

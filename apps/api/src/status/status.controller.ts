import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { type Author, Caller, Public, PublicRead } from '@scorebook/access';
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
  caller(@Caller() author?: Author): CallerView {
    return { name: author?.name ?? null, role: author?.role ?? null, today: this.settings.calendar.today() };
  }
}

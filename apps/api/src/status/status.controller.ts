import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { type Author, Caller, Public, PublicRead } from '@scorebook/access';
import { Database } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { CallerView, HealthView } from './status.view';

@Controller()
@ApiTags('Server')
export class StatusController {
  private probe?: Promise<boolean>;

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  @Get('/health')
  @Public()
  @ApiOperation({ operationId: 'GetHealth', summary: 'Whether a command could be recorded now' })
  @ApiOkResponse({ type: HealthView, description: 'Ready.' })
  async health(): Promise<HealthView> {
    // Callers at the same moment share a probe, since anyone may ask as often as they like.
    this.probe ??= this.database.isWritable().finally(() => (this.probe = undefined));
    if (await this.probe) return { status: 'ok' };
    throw Refusal.unavailable('database-unavailable', 'The database cannot be reached, or is read-only.');
  }

  @Get('/v1/me')
  @PublicRead()
  @ApiOperation({ operationId: 'GetCaller', summary: 'Whose key this is' })
  @ApiOkResponse({ type: CallerView, description: "The key's name and role." })
  caller(@Caller() author?: Author): CallerView {
    return { name: author?.name ?? null, role: author?.role ?? null, today: this.settings.calendar.today() };
  }
}

import { Controller, Get } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { Roles } from '@scorebook/access';
import { ApiQueryOperation, Input } from '@scorebook/fields';
import { GetAuditLog } from './audit-log.query';
import { ToldLogView } from './audit-log.view';

@Controller('v1/audit')
@Roles('viewer')
@ApiTags('Audit')
export class AuditLogController {
  constructor(private readonly queryBus: QueryBus) {}

  @Get('log')
  @ApiQueryOperation(GetAuditLog, ToldLogView, 'The log in plain words, newest first', {
    operationId: 'TellLog',
  })
  log(@Input(GetAuditLog) query: GetAuditLog): Promise<ToldLogView> {
    return this.queryBus.execute(query);
  }
}

import { Controller, Get } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { type Author, Caller, Roles } from '@scorebook/access';
import { ApiQueryOperation, Input } from '@scorebook/fields';
import { CheckpointView } from '../commands/receipt.view';
import { GetCheckpoint, ListEvents } from './feed.query';
import { FeedView } from './feed.view';

@Controller('v1')
@Roles('viewer')
@ApiTags('Audit')
export class AuditController {
  constructor(private readonly queryBus: QueryBus) {}

  @Get('events')
  @ApiQueryOperation(ListEvents, FeedView, 'Events in the order of the log')
  events(@Input(ListEvents) query: ListEvents, @Caller() caller?: Author): Promise<FeedView> {
    query.forAdmin = caller?.role === 'admin';
    return this.queryBus.execute(query);
  }

  @Get('audit/checkpoint')
  @ApiQueryOperation(GetCheckpoint, CheckpointView, "The log's head, to be kept elsewhere")
  checkpoint(@Input(GetCheckpoint) query: GetCheckpoint): Promise<CheckpointView> {
    return this.queryBus.execute(query);
  }
}

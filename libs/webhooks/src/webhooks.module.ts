import { Module } from '@nestjs/common';
import { EventStoreModule } from '@scorebook/event-store';
import { Dispatcher } from './dispatcher';
import { Lease } from './lease';
import { Outbox } from './outbox';
import { WEBHOOKS, Webhooks } from './webhooks';
import { WebhooksController } from './webhooks.controller';

@Module({
  imports: [EventStoreModule.forFeature({ sections: [WEBHOOKS] })],
  controllers: [WebhooksController],
  providers: [Dispatcher, Lease, Outbox, Webhooks],
})
export class WebhooksModule {}

import { Controller, Delete, Get, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Roles } from '@scorebook/access';
import { ONLY, ResultsFeed } from '@scorebook/contests';
import {
  ApiAction,
  ApiQueryOperation,
  BodyInput,
  Field,
  Input,
  OptionalField,
  kinds,
} from '@scorebook/fields';
import { Dispatcher } from './dispatcher';
import { NewWebhookView, WebhookListView, WebhookView } from './webhook.view';
import { type Webhook, Webhooks } from './webhooks';

const LONGEST_URL = 2_000;

const httpUrl = kinds.textThat(
  `an http or https URL of at most ${LONGEST_URL} characters, without spaces`,
  { format: 'uri', maxLength: LONGEST_URL },
  (text) =>
    text.length <= LONGEST_URL && /^https?:\/\/[^\s\p{Cc}\p{Cs}]+$/iu.test(text) && URL.canParse(text),
);

class CreateWebhook {
  @Field(httpUrl, 'Where each item of the results feed is POSTed.')
  url!: string;

  @OptionalField(kinds.words, ONLY)
  only?: string[];

  @OptionalField(kinds.wholeNumber(0), "The position to start after; the log's head by default.")
  after?: number;
}

class OneWebhook {
  @Field(kinds.id, "The webhook's id.")
  id!: string;
}

@Controller('v1/webhooks')
@Roles('admin')
@ApiTags('Webhooks')
export class WebhooksController {
  constructor(
    private readonly webhooks: Webhooks,
    private readonly dispatcher: Dispatcher,
    private readonly feed: ResultsFeed,
  ) {}

  @Get()
  @ApiQueryOperation(Object, WebhookListView, 'The webhooks, and how each is doing', {
    operationId: 'ListWebhooks',
  })
  async list(): Promise<WebhookListView> {
    return { items: (await this.webhooks.list()).map(viewOf) };
  }

  @Post()
  @ApiAction(CreateWebhook, NewWebhookView, 'Have the results feed sent to a URL')
  async create(@BodyInput(CreateWebhook) { url, only, after }: CreateWebhook): Promise<NewWebhookView> {
    const webhook = await this.webhooks.create(url, this.feed.checkOnly(only), after);
    return Object.assign(viewOf(webhook), { secret: webhook.secret });
  }

  @Delete(':id')
  @ApiQueryOperation(OneWebhook, WebhookView, 'Stop sending to a URL', { operationId: 'DeleteWebhook' })
  async delete(@Input(OneWebhook) { id }: OneWebhook): Promise<WebhookView> {
    const webhook = await this.webhooks.delete(id);
    this.dispatcher.interrupt(id);
    return viewOf(webhook);
  }

  @Post(':id/resume')
  @HttpCode(200)
  @ApiQueryOperation(OneWebhook, WebhookView, 'Let a paused webhook send again', {
    operationId: 'ResumeWebhook',
  })
  async resume(@Input(OneWebhook) { id }: OneWebhook): Promise<WebhookView> {
    const webhook = await this.webhooks.resume(id);
    // One that is failing need not wait for its next attempt.
    if (webhook.failing_since) this.dispatcher.interrupt(id);
    return viewOf(webhook);
  }
}

function viewOf(webhook: Webhook): WebhookView {
  const { id, url, wanted, position, paused, last_delivered_at, failing_since, last_error } = webhook;
  return {
    id,
    url,
    only: wanted.length > 0 ? wanted : null,
    position: Number(position),
    paused,
    lastDeliveredAt: last_delivered_at?.toISOString() ?? null,
    failingSince: failing_since?.toISOString() ?? null,
    lastError: last_error,
  };
}

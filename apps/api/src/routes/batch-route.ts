import { Controller, HttpCode, Post, Req } from '@nestjs/common';
import { ApiBody, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { type Author, requireRole } from '@scorebook/access';
import { Dispatcher, ReceiptView } from '@scorebook/event-store';
import { Field, kinds, parseInput, schemaOf } from '@scorebook/fields';
import { LIMITS, Refusal } from '@scorebook/refusal';
import type { FastifyRequest } from 'fastify';
import { KeyHolder, OpenTo } from '../access/audience';
import { idempotencyKeyIn } from '../bodies/idempotency-key';
import { readBody } from '../bodies/read-body';

const command = { type: 'object', required: ['type'], properties: { type: { type: 'string' } } };

class Batch {
  @Field(
    kinds.satisfying(
      'a list of commands',
      { type: 'array', maxItems: LIMITS.commandsInBatch, items: { ...command, additionalProperties: true } },
      Array.isArray,
    ),
    "Each is a command's body, with its name as `type`. One whose `commandId` is known is skipped.",
  )
  commands!: unknown[];
}

const frameId = '0b9f6c1e-5a3d-4c47-9a57-2f1d3c8e7b10';
const example = {
  commands: [
    { type: 'StartFrame', commandId: 'phone-1', frameId, players: ['Ann', 'Bob'] },
    { type: 'PotBall', commandId: 'phone-2', frameId, colour: 'red' },
  ],
};

@Controller('/v1/commands')
export class BatchRoute {
  constructor(private readonly dispatcher: Dispatcher) {}

  @Post()
  @HttpCode(200)
  @OpenTo('key-holders')
  @ApiTags('Batches')
  @ApiOperation({ operationId: 'SendBatch', summary: 'Several commands, all or none' })
  @ApiBody({ schema: { ...schemaOf(Batch), example } })
  @ApiOkResponse({ type: ReceiptView, description: 'Committed.' })
  async send(@Req() { raw }: FastifyRequest, @KeyHolder() author: Author): Promise<ReceiptView> {
    requireRole(author, 'scorer', 'A batch');
    const { commands } = parseInput(Batch, await readBody(raw));
    if (commands.length > LIMITS.commandsInBatch)
      throw Refusal.tooLarge(
        `A batch holds at most ${LIMITS.commandsInBatch.toLocaleString('en')} commands.`,
      );
    const key = idempotencyKeyIn(raw.headers);
    return this.dispatcher.sendBatch(key === undefined ? commands : commands.map(numberedFrom(key)), author);
  }
}

/** A key for the whole batch gives each command that has no id of its own one. */
function numberedFrom(key: string) {
  return (item: unknown, index: number): unknown =>
    typeof item === 'object' && item !== null ? { commandId: `${key}#${index}`, ...item } : item;
}

import { Controller, HttpCode, Post, Req } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import {
  ApiBody,
  ApiExcludeEndpoint,
  ApiOkResponse,
  ApiOperation,
  ApiTags,
  getSchemaPath,
} from '@nestjs/swagger';
import { AnyKey, type Author } from '@scorebook/access';
import { Batches, Command, type CommandType, CommandTypes, ReceiptView } from '@scorebook/event-store';
import { Field, asFields, kinds, parseInput, schemaOf } from '@scorebook/fields';
import { LIMITS, Refusal } from '@scorebook/refusal';
import type { FastifyRequest } from 'fastify';
import { fieldsOfUpload, isForm } from './bodies';
import { idempotencyKeyIn, withCommandId } from './idempotency-key';

type CommandRequest = FastifyRequest<{ Params: { name: string } }> & { author: Author };

class Batch {
  @Field(
    kinds.satisfying(
      'a list of commands',
      { type: 'array', maxItems: LIMITS.commandsInBatch, items: { $ref: getSchemaPath('BatchCommand') } },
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

@Controller('v1/commands')
@AnyKey()
export class CommandsController {
  constructor(
    private readonly commandBus: CommandBus,
    private readonly types: CommandTypes,
    private readonly batches: Batches,
  ) {}

  /** OpenAPI lists each command as a route of its own. */
  @Post(':name')
  @HttpCode(200)
  @ApiExcludeEndpoint()
  async send(@Req() request: CommandRequest): Promise<ReceiptView> {
    const type = this.typeFor(request.params.name, request.author);
    const body = isForm(request) ? await fieldsOfUpload(request, type) : request.body;
    return await this.commandBus.execute(
      Command.from(type, withCommandId(body, request.headers), request.author),
    );
  }

  @Post()
  @HttpCode(200)
  @ApiTags('Batches')
  @ApiOperation({ operationId: 'SendBatch', summary: 'Several commands, all or none' })
  @ApiBody({ schema: { ...schemaOf(Batch), example } })
  @ApiOkResponse({ type: ReceiptView, description: 'Committed.' })
  sendBatch(@Req() { body, headers, author }: CommandRequest): Promise<ReceiptView> {
    const { commands } = parseInput(Batch, body);
    if (commands.length > LIMITS.commandsInBatch)
      throw Refusal.tooLarge(
        `A batch holds at most ${LIMITS.commandsInBatch.toLocaleString('en')} commands.`,
      );
    const commandOf = (item: unknown) => {
      const { type, ...fields } = asFields(item);
      if (typeof type !== 'string')
        throw Refusal.malformed({ field: 'type', message: 'type must name a command, like PotBall.' });
      return Command.from(this.typeFor(type, author), fields, author);
    };
    return this.batches.commit(commands, commandOf, idempotencyKeyIn(headers));
  }

  /** All but a member's own commands are forbidden to them, whether or not they exist. */
  private typeFor(name: string, author: Author): CommandType {
    if (author.role === 'member' && !this.types.byName.has(name))
      throw Refusal.forbidden("A member's key can send only SubmitCard, ConfirmCard and DisputeCard.");
    return this.types.named(name);
  }
}

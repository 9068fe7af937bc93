import { Controller, HttpCode, Post, Req, type Type } from '@nestjs/common';
import { ApiHeader, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Author } from '@scorebook/access';
import { type Area, type CommandType, Dispatcher } from '@scorebook/event-store';
import { schemaOf } from '@scorebook/fields';
import type { FastifyRequest } from 'fastify';
import { OpenTo } from '../access/audience';
import { withCommandId } from '../bodies/idempotency-key';
import { readBody } from '../bodies/read-body';

export function commandRoutes(area: Area): Type[] {
  return area.commands.flatMap(({ types, answer }) => types.map((type) => routeOf(type, answer, area)));
}

function routeOf(type: CommandType, answer: Type, area: Area): Type {
  @Controller('/v1/commands')
  class CommandRoute {
    constructor(private readonly dispatcher: Dispatcher) {}

    @Post(type.name)
    @HttpCode(200)
    @OpenTo('key-holders')
    @ApiTags(area.name)
    @ApiOperation(operationOf(type))
    @ApiHeader({ name: 'Idempotency-Key', required: false, description: 'The same as commandId.' })
    @ApiOkResponse({ type: answer, description: 'Committed.' })
    async send(@Req() request: FastifyRequest & { author: Author }): Promise<object> {
      const body = await readBody(request.raw, type);
      return this.dispatcher.send(type, withCommandId(body, request.headers), request.author);
    }
  }
  return CommandRoute;
}

function operationOf(type: CommandType) {
  const { summary, role, example, file } = type.about;
  const json = { schema: { $ref: `#/components/schemas/${type.name}` }, example };
  return {
    operationId: type.name,
    summary,
    description: `Needs the ${role} role.`,
    requestBody: {
      required: true,
      content: { 'application/json': json, ...(file && { 'multipart/form-data': { schema: formOf(type) } }) },
    },
  };
}

function formOf(type: CommandType) {
  const fields = Object.entries(schemaOf(type).properties).filter(([name]) => name !== 'content');
  const file = { type: 'string', format: 'binary' };
  return { type: 'object', required: ['file'], properties: { file, ...Object.fromEntries(fields) } };
}

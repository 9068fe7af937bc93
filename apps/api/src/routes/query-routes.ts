import { Readable } from 'node:stream';
import { Controller, Get, Req, StreamableFile, type Type } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiExtraModels, ApiOkResponse, ApiOperation, ApiTags, getSchemaPath } from '@nestjs/swagger';
import { type Area, type QueryType, type Replay, jsonOfReplay } from '@scorebook/event-store';
import type { FastifyRequest } from 'fastify';
import { OpenTo } from '../access/audience';
import { ApiParameters, queryIn } from './parameters';

export function queryRoutes(area: Area): Type[] {
  return area.queries.flatMap(({ types }) => types.map((type) => routeOf(type, area)));
}

function routeOf(type: QueryType, area: Area): Type {
  const { route, summary, answer, audience, downloads = [] } = type.about;
  const file = { schema: { type: 'string', format: 'binary' } };
  const content = {
    'application/json': { schema: { $ref: getSchemaPath(answer) } },
    ...Object.fromEntries(downloads.map((mediaType) => [mediaType, file])),
  };

  @Controller()
  @ApiExtraModels(answer)
  class QueryRoute {
    constructor(private readonly queryBus: QueryBus) {}

    @Get(route)
    @OpenTo(audience)
    @ApiTags(area.name)
    @ApiOperation({ operationId: type.name, summary })
    @ApiParameters(type, route)
    @ApiOkResponse({ content, description: `${summary}.` })
    async ask(@Req() request: FastifyRequest): Promise<object> {
      const result = await this.queryBus.execute<object, object>(queryIn(request, type));
      if (type !== area.live?.replay) return result;
      const json = Readable.from(jsonOfReplay(result as Replay), { objectMode: false });
      return new StreamableFile(json, { type: 'application/json; charset=utf-8' });
    }
  }
  return QueryRoute;
}

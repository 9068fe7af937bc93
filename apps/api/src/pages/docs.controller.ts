import path from 'node:path';
import type {} from '@fastify/static';
import { Controller, Get, Header, type INestApplication, Injectable, Param, Res } from '@nestjs/common';
import { ApiExcludeController, type OpenAPIObject } from '@nestjs/swagger';
import { Public } from '@scorebook/access';
import type { FastifyReply } from 'fastify';
import { describeApi } from '../openapi';

const SWAGGER_UI = path.dirname(require.resolve('swagger-ui-dist/package.json'));

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Scorebook API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<div id="docs"></div>
<script src="/docs/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
</html>`;

/** Made when it is first asked for, to keep start-up short. */
@Injectable()
export class ApiDescription {
  app?: INestApplication;
  private made?: OpenAPIObject;

  get document(): OpenAPIObject | undefined {
    return (this.made ??= this.app && describeApi(this.app));
  }
}

@Controller()
@Public()
@ApiExcludeController()
export class DocsController {
  constructor(private readonly description: ApiDescription) {}

  @Get('/openapi.json')
  document(): OpenAPIObject | undefined {
    return this.description.document;
  }

  @Get('/docs')
  @Header('content-type', 'text/html; charset=utf-8')
  page(): string {
    return PAGE;
  }

  @Get('/docs/start.js')
  @Header('content-type', 'text/javascript')
  start(): string {
    return "SwaggerUIBundle({ url: '/openapi.json', dom_id: '#docs', deepLinking: true, validatorUrl: null });";
  }

  @Get('/docs/:file(^swagger-ui[a-z.-]+$)')
  asset(@Param('file') file: string, @Res() reply: FastifyReply): FastifyReply {
    return reply.sendFile(file, SWAGGER_UI);
  }
}

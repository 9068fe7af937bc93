import path from 'node:path';
import type {} from '@fastify/static';
import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Public } from '@scorebook/access';
import type { FastifyReply } from 'fastify';

/** From dist/apps/api/src/pages. */
export const WEB_APP = path.join(__dirname, '../../../../web');

const LISTS = ['/frames', '/matches', '/games', '/players', '/competitions'];
const PAGES = [
  '/',
  '/start',
  '/enter',
  '/import',
  '/admin',
  '/awards',
  '/seasons',
  '/fixtures/:id',
  '/audit',
  '/sign-in',
  ...LISTS,
];

/** The app's files hold no record; it asks the API for that, with its user's key. */
@Controller()
@Public()
@ApiExcludeController()
export class WebAppController {
  @Get([...PAGES, ...LISTS.map((list) => `${list}/:id`)])
  page(@Res() reply: FastifyReply): FastifyReply {
    return reply.sendFile('index.html');
  }

  /** It serves only the addresses below its own, so it cannot be among the assets. */
  @Get('/service-worker.js')
  serviceWorker(@Res() reply: FastifyReply): FastifyReply {
    return reply.sendFile('service-worker.js');
  }

  /** An asset's name holds its digest, so it never changes. */
  @Get('/assets/:file')
  asset(@Param('file') file: string, @Res() reply: FastifyReply): FastifyReply {
    return reply.sendFile(file, path.join(WEB_APP, 'assets'), { maxAge: '1y', immutable: true });
  }
}

import fs from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type {} from '@fastify/static';
import { Controller, Get, Inject, Param, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Public } from '@scorebook/access';
import { isOutage } from '@scorebook/database';
import { isId } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LOG, type Log } from '../log';
import { withPreview } from './open-graph';
import { type Preview, Previews } from './previews';

/** From dist/apps/api/src/pages. */
export const WEB_APP = path.join(__dirname, '../../../../web');

const PAGES = [
  '/',
  '/start',
  '/enter',
  '/import',
  '/admin',
  '/awards',
  '/seasons',
  '/audit',
  '/sign-in',
  '/me',
  '/inbox',
  '/players',
  '/competitions',
  '/competitions/:id/captains',
  '/fixtures/:id/card',
  ...['/frames', '/matches', '/games'].flatMap((list) => [list, `${list}/:id`]),
];

/** A slow database must not keep the app from opening. */
const PREVIEW_PATIENCE_MS = 2_000;

/** The app's files hold no record; it asks the API for that, with its user's key. */
@Controller()
@Public()
@ApiExcludeController()
export class WebAppController {
  constructor(
    private readonly previews: Previews,
    private readonly settings: Settings,
    @Inject(LOG) private readonly log: Log,
  ) {}

  @Get(PAGES)
  page(@Res() reply: FastifyReply): FastifyReply {
    return reply.sendFile('index.html');
  }

  /** Whatever makes a link's preview has no key and runs no script, so it is told only what is public. */
  @Get(['/fixtures/:id', '/competitions/:id', '/players/:id'])
  async sharedPage(@Param('id') id: string, @Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    const { publicRead, publicUrl } = this.settings;
    const list = request.routeOptions.url?.split('/')[1] as keyof Previews;
    const preview = publicRead && isId(id) && (await this.inTime(this.previews[list](id), request));
    if (!preview) return this.page(reply);
    const page = await fs.readFile(path.join(WEB_APP, 'index.html'), 'utf8');
    const url = publicUrl && `${publicUrl}/${list}/${id}`;
    return reply.type('text/html; charset=utf-8').send(withPreview(page, preview, url));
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

  /** Without a preview the page still opens, and says for itself what is wrong. */
  private inTime(preview: Promise<Preview>, request: FastifyRequest): Promise<Preview | undefined> {
    const giveUp = (error: unknown): undefined => {
      if (!(error instanceof Refusal || isOutage(error)))
        this.log.error({ request, error }, 'A preview failed');
    };
    return Promise.race([preview.catch(giveUp), sleep(PREVIEW_PATIENCE_MS, undefined, { ref: false })]);
  }
}

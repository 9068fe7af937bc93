import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Controller, Get, Req, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Roles } from '@scorebook/access';
import { Upkeep } from '@scorebook/event-store';
import { ApiQueryOperation } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { BackupListView } from './backup.view';
import { DailyBackup } from './daily-backup';
import { whileAwaited } from './while-awaited';

/** Each holds one of the readers' connections for as long as it takes. */
const MOST_DOWNLOADS = 3;
const LONGEST_STALL_MS = 60_000;
const MEDIA_TYPE = 'application/octet-stream';

@Controller('v1')
@Roles('admin')
@ApiTags('Backups')
export class BackupsController {
  private downloads = 0;

  constructor(
    private readonly upkeep: Upkeep,
    private readonly daily: DailyBackup,
    private readonly settings: Settings,
  ) {}

  @Get('backups')
  @ApiQueryOperation(Object, BackupListView, 'The backups that the server made by itself', {
    operationId: 'ListBackups',
  })
  list(): Promise<BackupListView> {
    return this.daily.list();
  }

  @Get('backup')
  @ApiOperation({ operationId: 'DownloadBackup', summary: 'All primary data, for scorebook restore' })
  @ApiOkResponse({
    content: { [MEDIA_TYPE]: { schema: { type: 'string', format: 'binary' } } },
    description: 'If it fails part-way, the connection is cut and the file lacks its last line.',
  })
  async download(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    if (this.downloads >= MOST_DOWNLOADS)
      throw Refusal.unavailable(
        'busy',
        `${MOST_DOWNLOADS} backups are already being downloaded. Ask again shortly.`,
      );
    const response = reply.raw;
    // Until the first line is ready, a fault can still be answered as one.
    const begin = () =>
      reply.hijack().raw.writeHead(200, {
        ...(reply.getHeaders() as OutgoingHttpHeaders),
        'content-type': MEDIA_TYPE,
        'content-disposition': `attachment; filename="scorebook-${this.settings.calendar.today()}.backup"`,
      });
    if (request.method === 'HEAD') return void begin().end();

    this.downloads++;
    try {
      await this.upkeep.checkRestorable(whileAwaited(request));
      await this.upkeep.backUp(whileAwaited(request), (bytes) =>
        send(response.headersSent ? response : begin(), bytes),
      );
      response.end();
    } catch (error) {
      if (response.headersSent) response.destroy();
      throw error;
    } finally {
      this.downloads--;
    }
  }
}

/** Waits for a slow reader, but not for one that has stopped. */
function send(response: ServerResponse, bytes: Buffer): Promise<void> {
  const stall = setTimeout(() => response.destroy(), LONGEST_STALL_MS);
  return new Promise((resolve, reject) => {
    response.write(bytes, (error) => {
      clearTimeout(stall);
      if (error) reject(new Refusal(408, 'request-timeout', 'The download was broken off.'));
      else resolve();
    });
  });
}

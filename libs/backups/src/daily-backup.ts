import fs from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database, isOutage } from '@scorebook/database';
import { EventLog, Upkeep } from '@scorebook/event-store';
import { replaceFile } from '@scorebook/files';
import { DAYS_NAME_STAYS_IN_BACKUPS } from '@scorebook/players';
import { Settings } from '@scorebook/settings';
import type { BackupListView } from './backup.view';
import { type BackupFile, abandonedDraftsIn, backupsIn, nameAt } from './folder';
import { type Erasure, expired } from './retention';

const DAY_MS = 86_400_000;
const LOOK_EVERY_MS = 30_000;
/** An attempt reads the whole log. */
const AFTER_FAILURE_MS = 600_000;
/** A backup holds every name. */
const OWNER_ONLY = { folder: 0o700, file: 0o600 };

/** A server's own backups: it makes one when one is due, and deletes those that have had their time. */
@Injectable()
export class DailyBackup implements OnModuleDestroy {
  private readonly stopping = new AbortController();
  private lastError: string | null = null;

  constructor(
    private readonly upkeep: Upkeep,
    private readonly log: EventLog,
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  start(onFailure: (message: string) => void): void {
    const { backupFolder } = this.settings;
    if (backupFolder) void this.keepUp(backupFolder, onFailure);
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  async list(): Promise<BackupListView> {
    const { backupFolder: folder = null } = this.settings;
    try {
      const items = (folder ? await backupsIn(folder) : []).map(({ file, createdAt, checkpoint, bytes }) => ({
        file,
        createdAt,
        events: checkpoint.position,
        bytes,
      }));
      return { folder, items, lastError: this.lastError };
    } catch (error) {
      return { folder, items: [], lastError: explanationOf(error) };
    }
  }

  private async keepUp(folder: string, onFailure: (message: string) => void): Promise<void> {
    const { signal } = this.stopping;
    for (let wait = 0; await sleep(wait, true, { signal, ref: false }).catch(() => false);) {
      wait = LOOK_EVERY_MS;
      try {
        await this.backUpIfDue(folder);
        await this.deleteExpired(folder);
        this.lastError = null;
      } catch (error) {
        if (signal.aborted) return;
        onFailure((this.lastError = explanationOf(error)));
        if (!isOutage(error)) wait = AFTER_FAILURE_MS;
      }
    }
  }

  private async backUpIfDue(folder: string): Promise<void> {
    const [last] = await this.ownBackupsIn(folder);
    // One from the future was made before the clock was set back.
    if (last && Math.abs(Date.now() - Date.parse(last.createdAt)) < DAY_MS) return;
    const fingerprint = await this.upkeep.fingerprint();
    if (fingerprint === last?.fingerprint || !(await this.upkeep.holdsAnything())) return;

    await fs.mkdir(folder, { recursive: true, mode: OWNER_ONLY.folder });
    const file = nameAt(new Date());
    const untilStopped = () => {
      this.stopping.signal.throwIfAborted();
    };
    await replaceFile(
      path.join(folder, file),
      (write) => this.upkeep.backUp(untilStopped, write, { file, fingerprint }),
      OWNER_ONLY.file,
    );
  }

  private async deleteExpired(folder: string): Promise<void> {
    const backups = (await this.ownBackupsIn(folder)).map(({ file, createdAt, checkpoint }) => ({
      file,
      month: this.settings.calendar.dayOf(createdAt).slice(0, 7),
      position: checkpoint.position,
    }));
    const files = expired(backups, await this.overdueErasures()).map(({ file }) => file);
    for (const file of [...files, ...(await abandonedDraftsIn(folder))])
      await fs.rm(path.join(folder, file), { force: true });
  }

  /** Latest in the log first. One that the log does not pass through may be all that is left of something, and is left alone. */
  private async ownBackupsIn(folder: string): Promise<BackupFile[]> {
    const own = [];
    for (const backup of await backupsIn(folder))
      if (await this.log.holds(backup.checkpoint)) own.push(backup);
    return own.sort((one, other) => other.checkpoint.position - one.checkpoint.position);
  }

  private async overdueErasures(): Promise<Erasure[]> {
    const { rows } = await this.database.pool.query<Erasure>(
      `SELECT first.position AS "registeredAt", erasure.position AS "erasedAt"
       FROM log.events erasure JOIN log.events first ON first.stream_id = erasure.stream_id AND first.version = 1
       WHERE erasure.type = 'PlayerErased' AND erasure.recorded_at <= $1`,
      [new Date(Date.now() - DAYS_NAME_STAYS_IN_BACKUPS * DAY_MS)],
    );
    return rows;
  }
}

function explanationOf(error: unknown): string {
  return isOutage(error) ? 'The database could not be read.' : (error as Error).message;
}

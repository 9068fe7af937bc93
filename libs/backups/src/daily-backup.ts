import { createReadStream } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { isOutage } from '@scorebook/database';
import { CommandTypes, EventLog, Upkeep } from '@scorebook/event-store';
import { replaceFile } from '@scorebook/files';
import { erasedAfter, erasedIds, readErasures, revisionOf } from '@scorebook/players';
import { Settings, SetupError } from '@scorebook/settings';
import type { BackupListView } from './backup.view';
import { type BackupFile, abandonedDraftsIn, backupsIn, nameAt } from './folder';
import { expired } from './retention';

const DAY_MS = 86_400_000;
const LOOK_EVERY_MS = 30_000;
/** How soon an erasure is noticed, whichever process made it. */
const TICK_MS = 1_000;
/** An attempt reads the whole log. */
const AFTER_FAILURE_MS = 600_000;
/** A backup holds every name. */
const OWNER_ONLY = { folder: 0o700, file: 0o600 };

const CHORES = ['takeOutErased', 'backUpIfDue', 'deleteExpired'] as const;
type Chore = (typeof CHORES)[number];

/** A server's own backups: it makes one when one is due, takes erased names out of them, and deletes those that have had their time. */
@Injectable()
export class DailyBackup implements OnModuleDestroy {
  private readonly stopping = new AbortController();
  /** Why each chore last failed, for those that did. */
  private readonly failures = new Map<Chore, string>();

  constructor(
    private readonly upkeep: Upkeep,
    private readonly log: EventLog,
    private readonly commands: CommandTypes,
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
      return { folder, items, lastError: [...new Set(this.failures.values())].join(' ') || null };
    } catch (error) {
      return { folder, items: [], lastError: explanationOf(error) };
    }
  }

  /** Writes each backup that holds an erased name again, without it. One that fails holds up no other. */
  async takeOutErased(folder = this.settings.backupFolder): Promise<void> {
    const erasures = await readErasures(this.log);
    if (!folder || erasures.length === 0) return;
    const faults: string[] = [];
    for (const { file, checkpoint, revisedFor } of await this.ownBackupsIn(folder)) {
      const last = erasedAfter(checkpoint.position, erasures).at(-1);
      if (!last || last.hash === revisedFor) continue;
      const revision = await revisionOf(this.log, checkpoint.position, erasures, this.commands.imports);
      const place = path.join(folder, file);
      const { signal } = this.stopping;
      await replaceFile(
        place,
        (write) => this.upkeep.reviseBackup(createReadStream(place, { signal }), revision, write),
        OWNER_ONLY.file,
      ).catch((error: unknown) => faults.push(`${file} still holds an erased name. ${explanationOf(error)}`));
    }
    if (faults.length > 0) throw new SetupError(faults.join(' '));
  }

  /** Each chore has its own times, so that one which fails keeps no other from being done. */
  private async keepUp(folder: string, onFailure: (message: string) => void): Promise<void> {
    const { signal } = this.stopping;
    const dueAt = new Map<Chore, number>();
    let erased: number | undefined;
    do {
      const count = (await erasedIds(this.log).catch(() => undefined))?.length ?? erased;
      if (count !== erased) dueAt.delete('takeOutErased');
      erased = count;
      for (const chore of CHORES) {
        if (performance.now() < (dueAt.get(chore) ?? 0)) continue;
        let wait = LOOK_EVERY_MS;
        try {
          await this[chore](folder);
          this.failures.delete(chore);
        } catch (error) {
          if (signal.aborted) return;
          this.failures.set(chore, explanationOf(error));
          onFailure(explanationOf(error));
          if (!isOutage(error)) wait = AFTER_FAILURE_MS;
        }
        dueAt.set(chore, performance.now() + wait);
      }
    } while (await sleep(TICK_MS, true, { signal, ref: false }).catch(() => false));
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
    const backups = (await this.ownBackupsIn(folder)).map(({ file, createdAt }) => ({
      file,
      month: this.settings.calendar.dayOf(createdAt).slice(0, 7),
    }));
    const files = expired(backups).map(({ file }) => file);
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
}

function explanationOf(error: unknown): string {
  return isOutage(error) ? 'The database could not be read.' : (error as Error).message;
}

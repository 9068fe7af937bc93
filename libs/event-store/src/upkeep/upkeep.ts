import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { Database, type Queryable, inTransaction } from '@scorebook/database';
import type { Checkpoint } from '../log/chain';
import { Registry } from '../registry';
import { backUp, checkRestorable, fingerprintOf } from './backup';
import type { Opening } from './backup-format';
import { type Write } from './backup-writer';
import { lossInReplacing } from './older-backup';
import type { Progress } from './progress';
import { type Rebuilt, rebuild } from './rebuild';
import { holdsAnything, restore } from './restore';
import { type Revision, reviseBackup } from './revise-backup';
import { upgradeTables } from './upgrade';
import { verify } from './verify';

export const UPGRADE_PROGRESS = Symbol('upgrade progress');

/** Work on the whole log. Play goes on during all of it but `restore`. */
@Injectable()
export class Upkeep implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly registry: Registry,
    @Inject(UPGRADE_PROGRESS) private readonly upgradeProgress: Progress,
  ) {}

  /** By now every library has registered, and nothing has yet been answered from a table. */
  onModuleInit(): Promise<void> {
    return upgradeTables(this.database, this.registry, this.upgradeProgress);
  }

  verify(progress: Progress, heldElsewhere?: Checkpoint): Promise<Checkpoint> {
    return this.inSnapshot((sql) => verify(sql, this.registry, progress, heldElsewhere));
  }

  rebuild(progress: Progress): Promise<Rebuilt> {
    return rebuild(this.database, this.registry, progress);
  }

  backUp(progress: Progress, write: Write, daily?: Opening['daily']): Promise<Checkpoint> {
    return this.inSnapshot((sql) => backUp(sql, this.registry, progress, write, daily));
  }

  /** Refuses as `backUp` would, for a caller that cannot take back what it has written. */
  checkRestorable(progress: Progress): Promise<void> {
    return this.inSnapshot((sql) => checkRestorable(sql, this.registry, progress));
  }

  reviseBackup(bytes: AsyncIterable<Buffer>, revision: Revision, write: Write): Promise<void> {
    return reviseBackup(bytes, this.registry, revision, write);
  }

  fingerprint(): Promise<string> {
    return fingerprintOf(this.database.pool, this.registry);
  }

  lossInReplacing(backupFile: string): Promise<string | undefined> {
    return lossInReplacing(backupFile, this.database.pool);
  }

  restore(progress: Progress, bytes: AsyncIterable<Buffer>): Promise<Checkpoint> {
    return restore(this.database, this.registry, progress, bytes);
  }

  holdsAnything(): Promise<boolean> {
    return holdsAnything(this.database.pool, this.registry);
  }

  private inSnapshot<T>(read: (sql: Queryable) => Promise<T>): Promise<T> {
    return inTransaction(this.database.pool, 'REPEATABLE READ READ ONLY', read);
  }
}

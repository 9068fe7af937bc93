import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from '@scorebook/settings';
import { isTimeout } from '../outage';
import { type Address, urlOf } from './address';
import { Cluster } from './cluster';
import { makeFolder } from './folders';
import { notice, reasonOf } from './notice';
import { DATABASE, Lease } from './lease';
import { withFileLock } from './file-lock';

const RETRY_MS = 500;
const ATTEMPTS = 6;
const FROZEN = 'it is running, but does not answer';

/** Starts or joins the cluster in the data folder, and keeps it running until `release`. */
export async function openPrivateCluster(options: {
  dataFolder: string;
  postgresBin?: string;
}): Promise<{ url: string; release: () => Promise<void> }> {
  const dataFolder = makeFolder(path.resolve(options.dataFolder));
  return withFileLock(dataFolder, async () => {
    const cluster = await Cluster.in(dataFolder, options.postgresBin);
    const lease = await withRetries(async () => {
      await cluster.run();
      return Lease.take(cluster.address);
    });
    return new PrivateCluster(dataFolder, cluster, lease);
  });
}

class PrivateCluster {
  readonly url: string;
  private readonly address: Address;
  private recovery = Promise.resolve();
  private leaving: Promise<void> | undefined;

  constructor(
    private readonly dataFolder: string,
    private readonly cluster: Cluster,
    private lease: Lease,
  ) {
    this.address = cluster.address;
    this.url = urlOf(this.address, DATABASE);
    this.watchLease();
  }

  /** Stops the cluster unless another process is using it. Never fails: at worst the next start adopts it. */
  readonly release = (): Promise<void> =>
    (this.leaving ??= this.leave().catch((error: unknown) => {
      notice(`Could not stop the private PostgreSQL: ${reasonOf(error)}`);
    }));

  private async leave(): Promise<void> {
    await this.recovery;
    try {
      await withFileLock(this.dataFolder, async () => {
        const wasLast = await this.lease.giveUp().catch((error: unknown) => {
          if (isTimeout(error)) throw new SetupError(`${FROZEN}.`);
          return withRetries(() => this.isUnused());
        });
        if (wasLast) await this.cluster.server.stop();
      });
    } finally {
      await this.lease.drop();
    }
  }

  private async isUnused(): Promise<boolean> {
    if (!(await this.cluster.server.isRunning())) return false;
    return (await Lease.take(this.cluster.address)).giveUp();
  }

  private watchLease(): void {
    this.lease.onLoss(() => {
      if (!this.leaving) this.recovery = this.recover();
    });
  }

  private async recover(): Promise<void> {
    notice('Lost the private PostgreSQL; bringing it back…');
    let lastReason = '';
    while (!this.leaving) {
      try {
        await withFileLock(this.dataFolder, async () => {
          await this.cluster.runOn(this.address.port);
          this.lease = await Lease.take(this.address);
          this.watchLease();
        });
        notice('The private PostgreSQL is back.');
        return;
      } catch (error) {
        if (reasonOf(error) !== lastReason) notice(`Not back yet: ${reasonOf(error)}`);
        lastReason = reasonOf(error);
        await sleep(RETRY_MS);
      }
    }
  }
}

/** Just after a crash, the old server's last processes or the new one's recovery can be in the way for a moment. */
async function withRetries<T>(attempt: () => Promise<T>): Promise<T> {
  for (let made = 1; ; made++) {
    try {
      return await attempt();
    } catch (error) {
      if (isTimeout(error)) throw new SetupError(`Cannot use the private PostgreSQL: ${FROZEN}.`);
      if (made < ATTEMPTS) await sleep(RETRY_MS);
      else if (error instanceof SetupError) throw error;
      else throw new SetupError(`Cannot use the private PostgreSQL: ${reasonOf(error)}.`);
    }
  }
}

import net from 'node:net';
import { Client, type Pool } from 'pg';
import { isTimeout } from './outage';

const LOOK_EVERY_MS = 1_500;
const PING_TIMEOUT_MS = 4_000;

const silence = () => Object.assign(new Error('PostgreSQL has stopped answering'), { code: 'ETIMEDOUT' });

/**
 * Tells a frozen PostgreSQL from a slow query, which a time limit cannot. While work waits and none finishes, it tries
 * a new connection. If that goes unanswered too, it fails all the work, and any more, until PostgreSQL answers again.
 */
export class Watchdog {
  private readonly pools: Pool[] = [];
  private readonly sockets = new Set<net.Socket>();
  private answered = false;
  private silent = false;
  private timer = this.lookLater();

  constructor(private readonly url: string) {}

  /** For a pool's `stream`. */
  readonly newSocket = (): net.Socket => {
    const socket: net.Socket = new net.Socket().once('close', () => this.sockets.delete(socket));
    this.sockets.add(socket);
    if (this.silent) process.nextTick(() => socket.destroy(silence()));
    return socket;
  };

  watch(pool: Pool): Pool {
    this.pools.push(pool);
    return pool.on('release', (error: unknown) => (this.answered ||= !error));
  }

  /** A frozen server never closes its end of a socket, which would keep this process alive. */
  stop(): void {
    this.pools.length = 0;
    clearTimeout(this.timer);
    for (const socket of this.sockets) socket.unref();
  }

  private lookLater(): NodeJS.Timeout {
    return setTimeout(() => void this.look(), LOOK_EVERY_MS).unref();
  }

  private async look(): Promise<void> {
    // Twice, since a spell of hard work in this process can use up the time of one ping.
    if (this.isWaiting() && !(await this.ping()) && !(await this.ping()) && this.isWaiting()) {
      this.silent = true;
      for (const socket of this.sockets) socket.destroy(silence());
      while (this.pools.length > 0 && !(await this.ping()));
      this.silent = false;
    }
    this.answered = false;
    if (this.pools.length > 0) this.timer = this.lookLater();
  }

  private isWaiting(): boolean {
    return !this.answered && this.pools.some((pool) => pool.totalCount > pool.idleCount);
  }

  /** Any answer will do, even a refusal. */
  private async ping(): Promise<boolean> {
    const client = new Client({
      connectionString: this.url,
      connectionTimeoutMillis: PING_TIMEOUT_MS,
      stream: () => new net.Socket().unref(),
    }).on('error', () => undefined);
    try {
      await client.connect();
      void client.end();
      return true;
    } catch (error) {
      return !isTimeout(error);
    }
  }
}

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Scorebook } from './scorebook';
import { until } from './until';

const LANES = 8;
const PINS = Array.from({ length: 20 }, (_, ball) => ball % 5);

interface Acknowledged {
  position: number;
  hash: string;
}

/** Lanes that bowl game after game, and send each command again until a server answers it. */
export class Lanes {
  /** Tries that met a 503, and tries that met no server. */
  readonly setbacks = { unavailable: 0, unanswered: 0 };
  private readonly receipts: Acknowledged[] = [];
  private readonly games = new Map<string, number[]>();
  private readonly bowling: Promise<unknown>;
  private state: 'open' | 'closing' | 'abandoned' = 'open';
  private failure?: unknown;

  constructor(private readonly servers: Scorebook[]) {
    const lanes = Array.from({ length: LANES }, (_, lane) => this.bowl(`Bowler ${lane % 3}`));
    this.bowling = Promise.all(lanes).catch((error) => (this.failure = error));
  }

  /** Waits until this many more commands have been acknowledged. */
  async play(commands = 100): Promise<void> {
    const due = this.receipts.length + commands;
    await until(() => this.failure ?? this.receipts.length >= due);
    if (this.failure) throw this.failure;
  }

  /** Lets the commands in hand finish, and then expects every acknowledged one in the log, and no other. */
  async closeAndCheck(): Promise<void> {
    this.state = 'closing';
    await this.bowling;
    if (this.failure) throw this.failure;
    const [book] = this.servers;
    const events = await book.sql(`SELECT position::int, hash, stream_id, type, data->'pins' AS pins
      FROM log.events WHERE stream_id = ANY ('{${[...this.games.keys()]}}') ORDER BY position`);
    expect(events.map(({ position, hash }) => ({ position, hash }))).toEqual(
      this.receipts.toSorted((one, other) => one.position - other.position),
    );
    const recorded = new Map([...this.games.keys()].map((id) => [id, []]));
    for (const { stream_id, type, pins } of events)
      if (type === 'BallRolled') recorded.get(stream_id).push(pins);
    expect(recorded).toEqual(this.games);
    expect(await book.output('verify')).toMatch(/^Verified/);
  }

  /** For a test that has failed. */
  async abandon(): Promise<void> {
    this.state = 'abandoned';
    await this.bowling;
  }

  private async bowl(player: string): Promise<void> {
    while (this.state === 'open') {
      const [gameId, rolls] = [randomUUID(), []];
      this.games.set(gameId, rolls);
      await this.send('StartGame', { gameId, players: [player] });
      for (const pins of PINS) {
        if (this.state !== 'open') return;
        await this.send('RollBall', { gameId, pins });
        rolls.push(pins);
      }
    }
  }

  private async send(command: string, body: object): Promise<void> {
    const commandId = randomUUID();
    for (let turn = this.receipts.length; this.state !== 'abandoned'; turn++) {
      const server = this.servers[turn % this.servers.length];
      const answer = await server.attempt(command, { ...body, commandId }).catch(() => undefined);
      if (answer?.status === 200) return void this.receipts.push(answer.body.receipt);
      if (answer && !(answer.status === 503 && answer.headers.has('retry-after')))
        throw new Error(`${command} answered ${String(answer.bytes)}\n${server.logged}`);
      this.setbacks[answer ? 'unavailable' : 'unanswered']++;
      await sleep(50);
    }
  }
}

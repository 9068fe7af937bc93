import { randomUUID } from 'node:crypto';
import { Client, type Command } from './client';
import { type Result, interleaved, rateAgainst } from './measuring';
import { maximum, perfectGame } from './play';
import type { Postgres } from './postgres';
import { SCOREBOOK, createKey, serve } from './processes';
import { ROUNDS, round } from './rounds';

const CLIENTS = 16;
const [IN_PLAY, SCOREBOARDS] = [2_000, 200];

/** A table or a lane, with one frame or game after another. */
class Place {
  private commands: Command[] = [];
  private closeScoreboard?: () => void;

  constructor(
    private readonly number: number,
    private readonly hasScoreboard: boolean,
  ) {}

  async playOn(client: Client): Promise<void> {
    const command = this.commands.shift();
    await (command ? client.send(...command) : this.begin(client, 1));
  }

  async begin(client: Client, commands: number): Promise<void> {
    const id = randomUUID();
    this.commands = this.number % 2 ? maximum(this.number, undefined, id) : perfectGame(this.number, id);
    await client.batch(this.commands.splice(0, commands));
    this.close();
    if (this.hasScoreboard) this.closeScoreboard = client.watch(`/v1/live?id=${id}&current=true`);
  }

  close(): void {
    this.closeScoreboard?.();
  }
}

/** A server whose commands go round its places, each at another stage of its play. */
async function openHall(postgres: Postgres, size: number, scoreboards: number) {
  const database = await postgres.createDatabase();
  const key = await createKey(database);
  const server = await serve(database, SCOREBOOK);
  const places = Array.from({ length: size }, (_, number) => new Place(number, number < scoreboards));
  const opener = new Client(server.url, key);
  for (const [number, place] of places.entries()) await place.begin(opener, 1 + (number % 35));
  opener.close();
  // Watched places are spread among the others.
  const waiting = places.map((_, index) => places[(index * 7) % size]);
  return {
    play: () =>
      round(server, key, CLIENTS, async (client) => {
        const place = waiting.shift();
        await place?.playOn(client);
        waiting.push(place);
        return 1;
      }),
    close() {
      for (const place of places) place.close();
      return server.stop();
    },
  };
}

export async function* measureCrowd(postgres: Postgres): AsyncGenerator<Result> {
  const halls = [
    await openHall(postgres, IN_PLAY, SCOREBOARDS),
    await openHall(postgres, CLIENTS, 0),
  ] as const;
  for (const warming of [...halls, ...halls]) await warming.play();
  const { crowded, quiet } = await interleaved(ROUNDS, { crowded: halls[0].play, quiet: halls[1].play });
  await Promise.all(halls.map((hall) => hall.close()));
  const work = `Commands with ${IN_PLAY.toLocaleString('en')} in play and ${SCOREBOARDS} scoreboards`;
  yield rateAgainst(work, crowded, quiet, 0.85);
}

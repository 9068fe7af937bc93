import { Client } from './client';
import { millisecondsOf } from './measuring';
import { maximum } from './play';
import type { Server } from './processes';

export const ROUNDS = 19;
const ROUND_MS = 500;

/** Each client takes turn after turn for a round. A turn gives how many commands it sent, and this gives their rate. */
export async function round(
  { url }: Server,
  key: string,
  clients: number,
  turn: (client: Client) => Promise<number>,
): Promise<number> {
  const deadline = performance.now() + ROUND_MS;
  let sent = 0;
  const playOn = async (client: Client) => {
    while (performance.now() < deadline) {
      const more = await turn(client);
      sent += more;
    }
    client.close();
  };
  const ms = await millisecondsOf(() =>
    Promise.all(Array.from({ length: clients }, () => playOn(new Client(url, key)))),
  );
  return (sent * 1000) / ms;
}

let frames = 0;

/** A round of 147s. It adds each command's milliseconds to `latencies`. */
export function play(
  server: Server,
  key: string,
  clients: number,
  latencies: number[] = [],
): Promise<number> {
  return round(server, key, clients, async (client) => {
    const commands = maximum(frames++);
    for (const command of commands) latencies.push(await millisecondsOf(() => client.send(...command)));
    return commands.length;
  });
}

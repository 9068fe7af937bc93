import { Client } from 'pg';
import Cursor from 'pg-cursor';

/** The least that work on the whole log can cost: every row streamed into Node, and dropped. */
async function read(): Promise<void> {
  const client = new Client(process.env.DATABASE_URL);
  await client.connect();
  const cursor = client.query(new Cursor('SELECT * FROM log.events ORDER BY position'));
  while ((await cursor.read(5_000)).length > 0);
  await client.end();
}

void read();

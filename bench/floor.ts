import Fastify from 'fastify';
import { Pool } from 'pg';

/** The least that a durable HTTP write can cost: a bare route with one prepared INSERT. */
async function serve(): Promise<void> {
  const pool = new Pool({ connectionString: process.env.DATABASE_URL, max: 16 });
  await pool.query('CREATE TABLE IF NOT EXISTS requests (id bigserial PRIMARY KEY, body json NOT NULL)');
  const fastify = Fastify();
  fastify.post('/v1/commands/:name', async ({ body }) => {
    await pool.query({ name: 'insert', text: 'INSERT INTO requests (body) VALUES ($1)', values: [body] });
    return { ok: true };
  });
  console.log(`listening on ${await fastify.listen({ host: '127.0.0.1', port: 0 })}`);
}

void serve();

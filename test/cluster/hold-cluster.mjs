// Opens the private cluster in the given folder, prints its URL, and lets go when standard input ends.
import { once } from 'node:events';
import cluster from '../../dist/libs/database/src/cluster/index.js';

try {
  const postgresBin = process.env.SCOREBOOK_PG_BIN || undefined;
  const { url, release } = await cluster.openPrivateCluster({ dataFolder: process.argv[2], postgresBin });
  console.log(url);
  await once(process.stdin.resume(), 'end');
  await release();
} catch (error) {
  console.error(`${error.constructor.name}: ${error.message}`);
  process.exit(1);
}

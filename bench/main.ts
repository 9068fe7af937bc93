import os from 'node:os';
import { measureCrowd } from './crowd';
import { measureGrowth } from './growth';
import { measureLeague } from './league';
import { lineOf } from './measuring';
import { Postgres } from './postgres';
import { HEAP_LIMIT } from './processes';
import { measureProofs } from './proofs';
import { measureSheets } from './sheets';
import { measureWebhooks } from './webhooks';
import { measureCommands, measureImport } from './writing';

const PARTS = {
  commands: measureCommands,
  crowd: measureCrowd,
  webhooks: measureWebhooks,
  import: measureImport,
  sheets: measureSheets,
  growth: measureGrowth,
  league: measureLeague,
  proofs: measureProofs,
};

async function main(wanted: string[]): Promise<void> {
  if (!wanted.every((name) => Object.hasOwn(PARTS, name))) {
    console.error(`Usage: npm run bench [-- ${Object.keys(PARTS).join(' ')}]`);
    process.exit(2);
  }
  const postgres = await Postgres.start();
  process.once('SIGINT', () => void postgres.stop().finally(() => process.exit(130)));
  try {
    const setting = async (name: string) => `${name} ${await postgres.query(`SHOW ${name}`)}`;
    const memory = `${Math.round(os.totalmem() / 2 ** 30)} GiB`;
    console.log(`${os.availableParallelism()} cores of ${os.cpus()[0]?.model ?? 'a CPU'}, ${memory}`);
    console.log(`Node ${process.version} with ${HEAP_LIMIT}`);
    console.log(
      `PostgreSQL: ${(await Promise.all(['server_version', 'fsync', 'synchronous_commit'].map(setting))).join(', ')}`,
    );
    console.log('\n| Work | Scorebook | Baseline | Ratio | Target |\n| --- | --: | --: | --: | --- |');
    for (const [name, measure] of Object.entries(PARTS)) {
      if (wanted.length > 0 && !wanted.includes(name)) continue;
      for await (const result of measure(postgres)) console.log(lineOf(result));
    }
  } finally {
    await postgres.stop();
  }
}

void main(process.argv.slice(2));

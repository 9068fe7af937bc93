import fs from 'node:fs';
import path from 'node:path';
import { type Result, duration, interleaved, millisecondsOf } from './measuring';
import type { Postgres } from './postgres';
import { SCOREBOOK, createKey, run } from './processes';

const ROUNDS = 3;
const [FEW, MANY] = [2_000, 20_000];
const ROWS_IN_NIGHT = 20;
const MEMBERS = 200;

const dateOf = (row: number) =>
  new Date(Date.UTC(2015, 0, 1 + Math.floor(row / ROWS_IN_NIGHT))).toISOString().slice(0, 10);
const member = (number: number) => `Member ${1 + (number % MEMBERS)}`;

const SHEETS = {
  'result sheet': {
    header: 'Date,Home,Away,Frames',
    row: (row: number) => [
      dateOf(row),
      member(row),
      member(row + 7),
      `${60 + (row % 60)}(50)-31; 20-61; 66-48`,
    ],
  },
  'score sheet': {
    header: 'Date,Lane,Name,Game 1,Game 2,Game 3',
    row: (row: number) => [
      dateOf(row),
      1 + (row % 5),
      member(row),
      100 + (row % 101),
      120 + (row % 89),
      90 + (row % 97),
    ],
  },
};

/** Ten times the rows against a tenth, each into an empty record book. The whole run of the program counts. */
export async function* measureSheets(postgres: Postgres): AsyncGenerator<Result> {
  for (const [name, { header, row }] of Object.entries(SHEETS)) {
    const importOf = (rows: number) => async () => {
      const file = path.join(postgres.folder, 'sheet.csv');
      fs.writeFileSync(
        file,
        [header, ...Array.from({ length: rows }, (_, index) => row(index).join())].join('\n'),
      );
      const database = await postgres.createDatabase();
      // This migrates the database, which is not the import's work.
      await createKey(database);
      return millisecondsOf(() => run(database, SCOREBOOK, 'import', file));
    };
    const { few, many } = await interleaved(ROUNDS, { few: importOf(FEW), many: importOf(MANY) });
    yield {
      work: `A ${name} of ${MANY.toLocaleString('en')} rows`,
      measured: duration(many),
      baseline: `${duration(few)} for ${FEW.toLocaleString('en')}`,
      ratio: many / few,
      target: { atMost: 12 },
    };
  }
}

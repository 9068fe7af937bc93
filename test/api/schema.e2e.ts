import fs from 'node:fs';
import path from 'node:path';
import { ROOT, Scorebook } from '../support/scorebook';

// `prisma migrate diff` would do this, but its engine is a download.

const MODELS = path.join(ROOT, 'prisma/models');

const SQL_TYPES = {
  String: 'text',
  Int: 'integer',
  BigInt: 'bigint',
  Boolean: 'boolean',
  Float: 'double precision',
  Json: 'jsonb',
  Uuid: 'uuid',
  SmallInt: 'smallint',
  Date: 'date',
  'Timestamptz(3)': 'timestamp(3) with time zone',
};

/** A line for each column and index that the Prisma schema declares. */
function declared(): string[] {
  const schema = fs
    .readdirSync(MODELS)
    .map((file) => fs.readFileSync(path.join(MODELS, file), 'utf8').replace(/\/\/.*/g, ''))
    .join('\n');
  const models = [...schema.matchAll(/^model (\w+) \{(.*?)^\}/gms)];
  const isModel = (type: string) => new RegExp(`^(model|view) ${type} `, 'm').test(schema);
  return models.flatMap(([, , body]) => {
    const table = `${/@@schema\("(\w+)"/.exec(body)?.[1]}.${/@@map\("(\w+)"/.exec(body)?.[1]}`;
    const fields = [...body.matchAll(/^ +(\w+) +(\w+)(\?|\[\])?(.*)/gm)].filter(
      ([, , type]) => !isModel(type),
    );
    const columns = fields.flatMap(([, name, type, modifier, rest]) => {
      const native = /@db\.(\S+)/.exec(rest)?.[1];
      const sqlType = native === 'Json' ? 'json' : SQL_TYPES[native ?? type];
      const key = /@(id|unique)\b/.exec(rest)?.[1];
      return [
        `${table}.${name} ${sqlType}${modifier === '[]' ? '[]' : ''}${modifier ? '' : ' not null'}`,
        ...(key ? [`${table} ${key} (${name})`] : []),
      ];
    });
    const indexes = [...body.matchAll(/@@(id|unique|index)\(\[(.*?)\]/g)];
    return [...columns, ...indexes.map(([, kind, names]) => `${table} ${kind} (${names})`)];
  });
}

it('has the columns and indexes in the Prisma schema that the migrations make', async () => {
  const book = await Scorebook.empty();
  const migrated = await book.sql(`
    WITH ours AS (
      SELECT oid, oid::regclass AS name FROM pg_class
      WHERE relkind = 'r' AND relnamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema', 'public'))
    SELECT format('%s.%s %s%s', name, attname, format_type(atttypid, atttypmod),
                  CASE WHEN attnotnull THEN ' not null' END) AS line
    FROM ours JOIN pg_attribute ON attrelid = oid AND attnum > 0 AND NOT attisdropped
    UNION ALL
    SELECT format('%s %s %s', name, CASE WHEN indisprimary THEN 'id' WHEN indisunique THEN 'unique' ELSE 'index' END,
                  replace(substring(pg_get_indexdef(indexrelid) FROM '\\(.*?\\)'), '"', ''))
    FROM ours JOIN pg_index ON indrelid = oid AND indpred IS NULL AND indexprs IS NULL`);
  expect(migrated.length).toBeGreaterThan(100);
  expect(declared().sort()).toEqual(migrated.map(({ line }) => line).sort());
});

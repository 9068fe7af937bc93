import { hash } from 'node:crypto';
import type { Queryable } from '@scorebook/database';
import type { Counting, Row, Table } from './projection';
import { onConflictUpdate } from './statements';

type Difference = Record<'wrong' | 'stray', string | null>;

/** SQL that defines `due`, the rows that there should be, `from` the JSON in `$1`. */
interface Due {
  sql: string;
  from: readonly Row[];
  columns: readonly string[];
}

const given = ({ name }: Table, rows: readonly Row[]): Due => ({
  sql: `due AS MATERIALIZED (SELECT * FROM json_populate_recordset(NULL::${name}, $1))`,
  from: rows,
  columns: Object.keys(rows[0] ?? {}),
});

/** One look for each key: a plan for them all, made while the table is short, would read all of it. */
const underKeys = ({ name }: Table, columns: readonly string[]) =>
  `SELECT found.* FROM wanted, LATERAL (
     SELECT * FROM ${name} WHERE ${columns.map((column) => `${column} = wanted.${column}`).join(' AND ')} OFFSET 0) found`;

/**
 * Part of a table, with the rows that it should hold. PostgreSQL compares them, each cast to the table's own
 * row type, so a column may be of any type.
 */
export class Slice {
  private constructor(
    readonly table: Table,
    private readonly due: Due,
    /** A query for the rows that it does hold. */
    private readonly stored: string,
    private readonly values: readonly unknown[],
    private readonly isOfKeys = false,
  ) {}

  static ofStreams(table: Table, rows: readonly Row[], range: readonly [string, string]): Slice {
    return new Slice(
      table,
      given(table, rows),
      `SELECT * FROM ${table.name} WHERE ${table.key[0]} BETWEEN $2 AND $3`,
      range,
    );
  }

  static ofIds(table: Table, rows: readonly Row[], ids: readonly string[]): Slice {
    return new Slice(
      table,
      given(table, rows),
      `SELECT * FROM ${table.name} WHERE ${table.key[0]} = ANY ($2)`,
      [ids],
    );
  }

  static ofKeys(table: Table, rows: readonly Row[], columns: readonly string[], keys: readonly Row[]): Slice {
    const wanted = `SELECT ${columns.join()} FROM json_populate_recordset(NULL::${table.name}, $2)`;
    return new Slice(
      table,
      given(table, rows),
      `WITH wanted AS (${wanted}) ${underKeys(table, columns)}`,
      [JSON.stringify(keys)],
      true,
    );
  }

  static counted(table: Table, counting: Counting, columns: readonly string[], keys: readonly Row[]): Slice {
    const sql = `wanted AS MATERIALIZED (${counting.keys}), due AS MATERIALIZED (${counting.select})`;
    const due = { sql, from: keys, columns: counting.columns };
    return new Slice(table, due, underKeys(table, columns), [], true);
  }

  /** The first key column of a row that is missing or wrong, and of one that should not be there. */
  async findDifference(sql: Queryable): Promise<Difference & { name: string }> {
    const [first] = this.table.key;
    const select = `SELECT (SELECT ${first}::text FROM wrong LIMIT 1) AS wrong,
                           (SELECT ${first}::text FROM stray LIMIT 1) AS stray`;
    return { name: this.table.name, ...(await this.compare<Difference>(sql, select)) };
  }

  /** Writes what differs, and gives how many rows that was. */
  async write(sql: Queryable): Promise<number> {
    const { name, key } = this.table;
    const rewrite = `,
      written AS (INSERT INTO ${name} TABLE wrong ${onConflictUpdate(this.table, this.due.columns)}),
      removed AS (DELETE FROM ${name} WHERE (${key.join()}) IN (TABLE stray))
      SELECT (SELECT count(*) FROM wrong) + (SELECT count(*) FROM stray) AS count`;
    return (await this.compare<{ count: number }>(sql, rewrite)).count;
  }

  /** NOT IN is hashed, where a join, planned for the hundred rows that a function is taken to give, would be quadratic. */
  private async compare<Result extends Row>(sql: Queryable, conclusion: string): Promise<Result> {
    const { key } = this.table;
    const text = `WITH ${this.due.sql},
       stored AS MATERIALIZED (${this.stored}),
       wrong AS (SELECT * FROM due WHERE due::text NOT IN (SELECT stored::text FROM stored)),
       stray AS (SELECT ${key.join()} FROM stored WHERE (${key.join()}) NOT IN (SELECT ${key.join()} FROM due))
       ${conclusion}`;
    const values = [JSON.stringify(this.due.from), ...this.values];
    // Derived rows are rewritten with every card and every finish, and planning that takes longer than doing it.
    const prepared = this.isOfKeys ? hash('sha1', text, 'base64url') : undefined;
    const { rows } = await sql.query<Result>({ name: prepared, text, values });
    return rows[0] as Result;
  }
}

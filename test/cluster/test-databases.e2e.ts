import { createDatabase, queryOnce, startOwnCluster } from '../support/postgres';

describe("the tests' own PostgreSQL", () => {
  it('gives each caller an empty database', async () => {
    const [first, second] = await Promise.all([createDatabase(), createDatabase()]);
    await queryOnce(first, 'CREATE TABLE breaks (points int)');
    expect(await queryOnce(second, "SELECT to_regclass('breaks') AS found")).toEqual([{ found: null }]);
  });

  it("hides the owner's database and data folder", () => {
    expect(process.env.DATABASE_URL).toBeUndefined();
    expect(process.env.SCOREBOOK_DATA_DIR).toContain('scorebook-test-');
  });

  it('crashes a cluster and starts it again with what was committed', async () => {
    const cluster = await startOwnCluster();
    await queryOnce(cluster.url, 'CREATE TABLE breaks AS SELECT 147 AS points');
    await cluster.crash();
    await expect(queryOnce(cluster.url, 'SELECT')).rejects.toThrow('ECONNREFUSED');
    await cluster.start();
    expect(await queryOnce(cluster.url, 'TABLE breaks')).toEqual([{ points: 147 }]);
    await cluster.stop();
  });
});

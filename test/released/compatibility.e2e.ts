// What each release stored still opens, and what it offered still answers. Its folder holds what it made of a
// made-up club, and is never changed.
import fs from 'node:fs';
import path from 'node:path';
import { createDatabase } from '../support/postgres';
import { DESCRIPTION, ROOT, Scorebook } from '../support/scorebook';

const RELEASES = fs
  .readdirSync(__dirname)
  .filter((name) => fs.statSync(path.join(__dirname, name)).isDirectory());
const GAME_FILE = 'Game_2_2024_11_15';

/** Wording and cursors may change. */
const FREE = ['text', 'subject', 'next'];

/** As much of an answer as the release gave: objects may have gained fields, and there may be new awards. */
function asKnownTo(before, now) {
  if (typeof before !== 'object' || typeof now !== 'object' || !before || !now) return now;
  if (Array.isArray(now)) return now.map((item, index) => asKnownTo(before[index], item));
  return Object.fromEntries(
    Object.keys(before).map((field) => {
      const value = field === 'awards' ? withoutNewAwards(before.awards, now.awards) : now[field];
      return [field, FREE.includes(field) ? before[field] : asKnownTo(before[field], value)];
    }),
  );
}

const withoutNewAwards = (before, now) =>
  now.filter(({ award }) => !award || before.some((old) => old.award === award));

describe.each(RELEASES)('release %s', (release) => {
  const file = (name: string) => path.join(__dirname, release, name);
  const read = (name: string) => fs.readFileSync(file(name), 'utf8');
  const { answers, rows, flags, repeat, sheet, openFrame } = JSON.parse(read('expected.json'));
  const { position, hash } = answers['/v1/audit/checkpoint'];

  describe.each([
    ['database', (book: Scorebook) => book.sql(read('database.sql'))],
    ['backup', (book: Scorebook) => book.output('restore', file('club.backup'))],
  ])('its %s', (source, fill) => {
    let book: Scorebook;
    beforeAll(async () => {
      book = new Scorebook(await createDatabase());
      await fill(book);
      if (source === 'backup') await book.output('keys', 'resume', '--all');
      await book.start();
    });
    afterAll(() => book.stop());

    it('gives the same answers', async () => {
      for (const [route, before] of Object.entries(answers))
        expect({ [route]: asKnownTo(before, await book.get(route)) }).toEqual({ [route]: before });
    });

    it.each(Object.keys(rows))(
      'has the same rows in %s, and new columns only at the end',
      async (relation) => {
        const before = rows[relation];
        const columns = Object.keys(before[0]);
        const now = (await book.sql(`SELECT to_json(r) AS row FROM ${relation} r`)).map(({ row }) => row);
        const sorted = (list) => list.map((row) => JSON.stringify(row, columns)).sort();
        expect(Object.keys(now[0]).slice(0, columns.length)).toEqual(columns);
        expect(sorted(withoutNewAwards(before, now))).toEqual(sorted(before));
      },
    );

    it('recognises a repeated command, sheet and game file', async () => {
      const answer = await book.send(repeat.command, repeat.body, { key: repeat.key });
      expect(asKnownTo(repeat.answer, answer)).toEqual(repeat.answer);
      await book.send('ImportResultSheet', sheet);
      const content = fs.readFileSync(path.join(ROOT, 'examples', GAME_FILE), 'utf8');
      await book.send('ImportGameFile', { fileName: GAME_FILE, content });
      expect(await book.head()).toBe(position);
    });

    it('lets its open frame be finished, and verifies against its checkpoint', async () => {
      const { frame } = await book.send('PotBall', { frameId: openFrame, colour: 'black' });
      expect(frame.status).toBe('finished');
      expect(await book.output('verify', '--checkpoint', `${position}:${hash}`)).toMatch(/^Verified/);
    });
  });

  it("keeps a club's own view of a report working through the upgrade", async () => {
    const book = new Scorebook(await createDatabase());
    await book.sql(read('database.sql'));
    await book.sql("CREATE VIEW public.prizes AS SELECT * FROM reporting.awards('1900-01-01', '2100-01-01')");
    const before = await book.sql('TABLE public.prizes');
    await book.output('keys', 'list');
    expect(before).not.toEqual([]);
    expect(await book.sql('TABLE public.prizes')).toEqual(before);
  });

  describe('its interface', () => {
    const before = JSON.parse(read('openapi.json'));
    // Another test keeps this the same as the served document.
    const now = JSON.parse(fs.readFileSync(DESCRIPTION, 'utf8'));

    it('keeps its routes, operation ids and parameters', () => {
      const named = ({ paths }) =>
        Object.keys(paths).flatMap((route) =>
          Object.entries(paths[route]).flatMap(([method, { operationId, parameters = [] }]) =>
            [operationId, ...parameters.map(({ name }) => name)].map((name) => `${method} ${route} ${name}`),
          ),
        );
      const kept = named(now);
      expect(named(before).filter((name) => !kept.includes(name))).toEqual([]);
    });

    it('keeps every field, asks no more of a request, and promises no less in an answer', () => {
      const breaks = Object.entries(before.components.schemas).flatMap(([name, old]) => {
        const schema = now.components.schemas[name] ?? {};
        const isRequest = `/v1/commands/${name}` in before.paths;
        const [fewer, more] = (isRequest ? [schema, old] : [old, schema]).map(
          ({ required = [] }) => required,
        );
        return [
          ...Object.keys(old.properties ?? {}).filter((field) => !schema.properties?.[field]),
          ...fewer.filter((field) => !more.includes(field)),
        ].map((field) => `${name}.${field}`);
      });
      expect(breaks).toEqual([]);
    });

    it.each(Object.keys(flags))('keeps the flags of %s', async (subcommand) => {
      const help = await new Scorebook('').output(subcommand, '--help');
      expect(flags[subcommand].filter((flag) => !help.includes(flag))).toEqual([]);
    });
  });
});

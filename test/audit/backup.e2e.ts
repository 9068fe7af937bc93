import { spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { holdLock } from '../support/held-lock';
import { Lanes } from '../support/lanes';
import { scratchFolder } from '../support/postgres';
import { PROGRAM, Scorebook } from '../support/scorebook';
import { CHECKPOINT, FIRST_BACKUP, restored } from './first-backup';

const WHOLE = fs.readFileSync(FIRST_BACKUP, 'utf8');
const ROWS = WHOLE.slice(0, WHOLE.lastIndexOf('{"sha256"'));
const newFile = () => path.join(scratchFolder(), 'club.backup');

describe('a backup made while the server runs', () => {
  let book: Scorebook;
  let copy: Scorebook | undefined;
  let lanes: Lanes | undefined;

  beforeAll(async () => (book = await Scorebook.serving()));
  afterAll(async () => {
    await lanes?.abandon();
    await Promise.all([book.stop(), copy?.stop()]);
  });

  it('restores under a running server, with its keys and receipts', async () => {
    const key = await book.createKey('table-1', 'scorer');
    const start = { players: ['Ann', 'Bob'], commandId: 'frame-1' };
    const first = await book.send('StartFrame', start, { key });
    // More rows than are written at a time, and more bytes than are read at a time.
    const commands = Array(1_000).fill({ type: 'StartGame', players: ['Ann'] });
    for (let batches = 0; batches < 3; batches++)
      await book.request('POST', '/v1/commands', { body: { commands } });
    const file = newFile();
    lanes = new Lanes([book]);
    await lanes.play();
    const checkpoint = JSON.parse(await book.output('backup', file, '--format', 'json'));
    await lanes.closeAndCheck();
    expect(fs.statSync(file).mode & 0o777).toBe(0o600);
    expect(fs.readFileSync(file, 'utf8')).not.toContain(key);

    copy = await Scorebook.serving();
    expect(JSON.parse(await copy.output('restore', file, '--format', 'json'))).toEqual(checkpoint);
    const events = `SELECT md5(string_agg(e::text, '' ORDER BY position)) FROM log.events e WHERE position <= ${checkpoint.position}`;
    expect(await copy.sql(events)).toEqual(await book.sql(events));
    expect(await copy.sql(`SELECT FROM internal.receipts WHERE position > ${checkpoint.position}`)).toEqual(
      [],
    );
    expect((await copy.attempt('StartFrame', start, { key })).status).toBe(401);
    expect((await copy.run('keys', 'resume')).status).toBe(2);
    expect((await copy.run('keys', 'resume', 'table-1', 'table-9')).status).toBe(1);
    await copy.output('keys', 'resume', 'table-1');
    expect(await copy.send('StartFrame', start, { key })).toEqual(first);
    const next = await copy.send('PotBall', { frameId: first.frame.id, colour: 'red' }, { key });
    expect(next.receipt.position).toBe(checkpoint.position + 1);
  });

  it('no longer holds an erased name', async () => {
    await book.send('StartGame', { players: ['Quillon'], commandId: 'Quillon-1' });
    await book.send('RenamePlayer', { player: 'Quillon', name: 'Quillon Ash' });
    await book.send('ErasePlayer', { player: 'Quillon' });
    const file = newFile();
    await book.output('backup', file);
    expect(fs.readFileSync(file, 'utf8')).not.toMatch(/quillon/i);
  });
});

describe('a backup that cannot finish', () => {
  const file = newFile();
  let book: Scorebook;

  beforeAll(async () => {
    book = await restored();
    fs.writeFileSync(file, WHOLE);
  });

  // Receipts come last, so the backup waits there with its events already written.
  async function interrupt(stop: (child) => unknown) {
    const lock = await holdLock(book, 'internal.receipts');
    const child = spawn(process.execPath, [PROGRAM, 'backup', file], { env: book.env, stdio: 'ignore' });
    const ended = once(child, 'close');
    try {
      await lock.awaited();
      await stop(child);
      expect((await ended)[0]).not.toBe(0);
    } finally {
      await lock.release();
    }
    expect(fs.readFileSync(file, 'utf8')).toBe(WHOLE);
    return fs.readdirSync(path.dirname(file));
  }

  it('leaves the good one and no draft, if it is stopped', async () => {
    expect(await interrupt((child) => child.kill('SIGINT'))).toEqual(['club.backup']);
  });

  it('leaves the good one and no draft, if it loses the database', async () => {
    const cutOff = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    expect(await interrupt(() => book.sql(cutOff))).toEqual(['club.backup']);
  });

  it('leaves the good one, if it is killed', async () => {
    expect(await interrupt((child) => child.kill('SIGKILL'))).toContain('club.backup');
  });

  it('leaves the good one, if the log has been tampered with', async () => {
    await book.sql('ALTER TABLE log.events DISABLE TRIGGER USER; DELETE FROM log.events WHERE position = 14');
    expect(await book.run('backup', file)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Event 14 is missing.*No backup was made/),
    });
    expect(fs.readFileSync(file, 'utf8')).toBe(WHOLE);
  });
});

describe('restore', () => {
  const resealed = (rows: string) => `${rows}${JSON.stringify({ sha256: hash('sha256', rows) })}\n`;
  let book: Scorebook;

  beforeAll(async () => (book = await Scorebook.empty()));

  it.each([
    ['an empty file', '', /not a Scorebook backup/],
    ['a backup cut off in a line', WHOLE.slice(0, 20_000), /cut off/],
    ['a backup without its last line', ROWS, /cut off/],
    ['a changed role', WHOLE.replace('"role":"scorer"', '"role":"admin"'), /checksum/],
    ['a row of noise', WHOLE.replace('"BallHit"', '\0\0'), /a row cannot be read/],
    ['two backups in one file', WHOLE + WHOLE, /follows its last line/],
    [
      'a changed event under a new checksum',
      resealed(ROWS.replace('"pins":3', '"pins":9')),
      /^Event 54 is not/,
    ],
    [
      'a lost last event under a new checksum',
      resealed(ROWS.replace(/^{"position":79,.*\n/m, '')),
      /ends at event 78/,
    ],
    [
      'a lost first event under a new checksum',
      resealed(ROWS.replace(/^{"position":4,.*\n/m, '')),
      /^Event 4 is missing/,
    ],
    [
      'a newer format',
      resealed(ROWS.replace('"formatVersion":1', '"formatVersion":999')),
      /version 999.*Upgrade/,
    ],
  ])('refuses %s in one line, and leaves the database empty', async (_what, content, reason) => {
    const file = newFile();
    fs.writeFileSync(file, content);
    const { status, stderr } = await book.run('restore', file);
    expect(stderr).toMatch(reason);
    expect([status, stderr.split('\n').length]).toEqual([1, 2]);
    const tables = [
      'log.events',
      'internal.player_names',
      'internal.api_keys',
      'internal.receipts',
      'projection.players',
    ];
    expect(await book.sql(tables.map((table) => `SELECT FROM ${table}`).join(' UNION ALL '))).toEqual([]);
  });

  it('then takes a whole backup, but never a second', async () => {
    expect(await book.output('restore', FIRST_BACKUP)).toContain(CHECKPOINT.hash);
    expect(await book.run('restore', FIRST_BACKUP)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('restore needs an empty one'),
    });
  });
});

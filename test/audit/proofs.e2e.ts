import fs from 'node:fs';
import path from 'node:path';
import {
  GrowingTree,
  checkProof,
  cryptography,
  extendsTree,
  openCheckpoint,
  readHashes,
  readVerifier,
} from '@scorebook/proofs';
import { scratchFolder } from '../support/postgres';
import { ADMIN_KEY, Scorebook } from '../support/scorebook';
import { until } from '../support/until';

const { sha256 } = cryptography;
const folder = scratchFolder();
const [state, backup, proofFile] = ['club.witness', 'club.backup', 'one.tlog-proof'].map((name) =>
  path.join(folder, name),
);
/** It has no database. */
const auditor = new Scorebook('', { SCOREBOOK_KEY: ADMIN_KEY });
let book: Scorebook;
let key: string;

const ask = (route: string, server = book) => server.request('GET', `/v1/audit/${route}`);
const text = async (route: string, server = book) => String((await ask(route, server)).bytes);
const signed = async (server = book) =>
  openCheckpoint(await text('signed-checkpoint', server), readVerifier(key, sha256), cryptography);
const witness = (server = book) => auditor.run('witness', `${server.url}/`, '--state', state);

function grow(events: number, server = book) {
  const commands = Array.from({ length: events }, () => ({
    type: 'RegisterPlayer',
    name: `${crypto.randomUUID()}.`,
  }));
  return server.request('POST', '/v1/commands', { body: { commands } });
}

async function treeOf(size: number) {
  const events = await book.sql<{ hash: string }>(
    `SELECT hash FROM log.events ORDER BY position LIMIT ${size}`,
  );
  return { size, root: events.reduce((tree, { hash }) => tree.add(hash), new GrowingTree(sha256)).root };
}

beforeAll(async () => {
  book = await Scorebook.serving();
  key = await text('key');
});
afterAll(() => book.stop());

it('signs all that was answered, with one key on every server', async () => {
  const other = await new Scorebook(book.databaseUrl).start();
  try {
    expect([await text('key', other), key]).toEqual([
      key,
      expect.stringMatching(/^scorebook\/[0-9a-f]{16}\+.*\n$/),
    ]);
    for (const events of [0, 1, 62, 1, 1, 200]) {
      if (events > 0) await grow(events);
      const tree = await treeOf(await book.head());
      expect(await Promise.all([book, other, book].map(signed))).toEqual([tree, tree, tree]);
    }
  } finally {
    await other.stop();
  }
  expect((await ask('signed-checkpoint')).headers.get('content-type')).toBe('text/plain; charset=utf-8');
});

it('keeps up behind the writer, unasked', async () => {
  await grow(300);
  await until(async () => (await book.sql('SELECT FROM internal.last_signed WHERE size = 565')).length > 0);
  await book.output('verify');
});

it('proves any event, and that any size extends an earlier one', async () => {
  for (const position of [1, 64, 65, 300, 565]) {
    const checked = checkProof(
      await text(`proof?position=${position}`),
      readVerifier(key, sha256),
      cryptography,
    );
    expect(checked).toMatchObject({ proved: { position }, size: 565 });
  }
  for (const [from, to] of [
    [0, 0],
    [0, 9],
    [3, 7],
    [64, 565],
    [127, 129],
    [500, 500],
  ]) {
    const proof = readHashes(await text(`consistency?from=${from}&to=${to}`));
    expect(extendsTree(await treeOf(to), await treeOf(from), proof, sha256)).toBe(true);
  }
  const wrong = [
    'proof?position=566',
    'consistency?from=1&to=566',
    'consistency?from=9&to=8',
    'proof?position=0',
  ];
  expect(await Promise.all(wrong.map(async (route) => (await ask(route)).status))).toEqual([
    404, 404, 400, 400,
  ]);
});

it('checks a proof offline, however it was saved, and no altered one', async () => {
  const { position, hash } = (await grow(1)).body.receipt;
  const proof = await text(`proof?position=${position}`);
  const check = async (content: string, receipt = `${position}:${hash}`) => {
    fs.writeFileSync(proofFile, content);
    return (await auditor.run('check-proof', proofFile, '--key', key, '--receipt', receipt)).status;
  };
  for (const saved of [
    proof,
    `\ufeff${proof.replaceAll('\n', '\r\n')}`,
    proof.trim(),
    proof.replace(/^extra.*\n/m, ''),
  ])
    expect(await check(saved)).toBe(0);
  for (const altered of [proof.replace('index 565', 'index 564'), proof.replace('\n566\n', '\n567\n'), ''])
    expect(await check(altered)).toBe(1);
  expect(await check(proof, `${position - 1}:${hash}`)).toBe(1);
});

it('keeps the key from scorebook sql', async () => {
  expect(await book.run('sql', 'SELECT * FROM internal.signing_key')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('signing key cannot be read'),
  });
});

it('has a witness that tells growth from another key, a shorter log, a fork and silence', async () => {
  expect((await witness()).status).toBe(0);
  await book.output('backup', backup);
  await grow(3);
  expect((await witness()).stdout).toBe('The log has only grown, and has 569 events.\n');
  const kept = fs.readFileSync(state, 'utf8');
  const copy = await Scorebook.serving();
  const expectAlarm = async (words: string) => {
    const { status, stdout, stderr } = await witness(copy);
    expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
    for (const note of [JSON.parse(kept).checkpoint, await text('signed-checkpoint', copy)])
      expect(stdout).toContain(note);
  };
  try {
    await expectAlarm('not signed by the key');
    await copy.output('restore', backup);
    await expectAlarm('gone back');
    for (const events of [3, 1]) {
      await grow(events, copy);
      await expectAlarm('rewritten');
    }
  } finally {
    await copy.stop();
  }
  expect([(await witness(copy)).status, fs.readFileSync(state, 'utf8')]).toEqual([3, kept]);
  fs.writeFileSync(state, kept.replace('569', '5'));
  expect((await witness()).status).toBe(2);
  fs.writeFileSync(state, kept);
});

it.each(["UPDATE internal.subtree_hashes SET hash = repeat('0', 64)", 'DELETE FROM internal.subtree_hashes'])(
  'signs nothing from damaged hashes, which verify names and rebuild mends: %s',
  async (damage) => {
    await book.sql(damage);
    await grow(1);
    expect((await ask('signed-checkpoint')).status).not.toBe(200);
    expect((await book.run('verify')).stderr).toMatch(/^internal.subtree_hashes lacks or misstates/);
    await book.output('rebuild');
    expect(await signed()).toEqual(await treeOf(await book.head()));
  },
);

it('signs nothing more once the log is cut or rewritten, even after a rebuild', async () => {
  const expectRefusals = async (fault: RegExp) => {
    for (const route of ['signed-checkpoint', 'proof?position=1', 'consistency?from=1&to=2'])
      expect((await ask(route)).body).toMatchObject({ status: 409, code: 'log-inconsistent' });
    expect([(await witness()).status, (await book.run('verify')).stderr]).toEqual([
      1,
      expect.stringMatching(fault),
    ]);
  };
  await book.sql(`ALTER TABLE log.events DISABLE TRIGGER USER; DELETE FROM log.events WHERE position > 500;
    DELETE FROM internal.player_names WHERE player_id NOT IN (SELECT stream_id FROM log.events)`);
  await expectRefusals(/tail has been cut off/);
  await grow(100);
  await book.output('rebuild');
  await expectRefusals(/has been rewritten/);
});

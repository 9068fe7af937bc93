import fs from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { scratchFolder } from '../support/postgres';
import { Scorebook } from '../support/scorebook';
import { openClub } from './club';
import { expectNoFaults } from './faults';
import { startFrame } from './play';
import { button, card, expectScores, expectSoon, expectTexts, expectToSee, follow, press } from './screen';

const club = openClub({ SCOREBOOK_PUBLIC_READ: 'true' });

const stored = (page: Page) => page.evaluate<string>('JSON.stringify(localStorage)');

it('lists what an erasure would withhold, spares what is ticked, and clears the name from another device', async () => {
  const { route } = await startFrame(club.book, [], { players: ['Hazel Green', 'Bob'] });
  const tablet = await club.visit(route);
  await expectSoon(async () => (await stored(tablet)).includes('Hazel'), true);
  await tablet.goto('about:blank');
  for (const reason of ['Hazel went home', 'Green was potted'])
    await club.book.send('VoidFrame', { frameId: (await startFrame(club.book)).frameId, reason });

  const page = await club.visit(`/players/${(await club.book.get('/v1/players/Hazel Green')).id}`);
  await press(page, 'Erase…');
  await page.getByLabel('Keep “Hazel went home”').waitFor();
  for (const label of ['Keep “Green was potted”', 'I understand']) await page.getByLabel(label).check();
  await expectNoFaults(page);
  await press(page, 'Erase for good');
  await expectToSee(page.locator('h1'), /erased/i);
  const log = JSON.stringify(await club.book.get('/v1/audit/log'));
  expect([log.includes('Green was potted'), log.includes('Hazel')]).toEqual([true, false]);

  await tablet.goto(club.url('/players'));
  await expectSoon(async () => (await stored(tablet)).includes('Hazel'), false);
});

it("takes member numbers off a revoked key's open page", async () => {
  await club.book.send('AddAlias', { player: 'Bob', name: 'M-1042' });
  const page = await club.visit('/players', await club.book.createKey('bar', 'viewer'));
  await expectToSee(page, 'M-1042');
  await club.book.output('keys', 'revoke', 'bar');
  await expectToSee(page, 'has been revoked');
  await expectSoon(() => page.getByText('M-1042').count(), 0);
  await expectToSee(page, 'Bob');
});

async function check(page: Page, kept: string): Promise<void> {
  await page.getByLabel('A checkpoint, as on a weekly sheet').fill(kept);
  await press(page, 'Check it');
}

it('checks a checkpoint typed from paper, and a proof from the log, for a visitor', async () => {
  const log = await club.visit('/audit');
  const [file] = await Promise.all([
    log.waitForEvent('download'),
    log
      .getByRole('button', { name: /^Proof of/ })
      .first()
      .click(),
  ]);
  const proof = fs.readFileSync(await file.path(), 'utf8');
  const page = await club.visit('/audit?signed', null);
  const checkpoint = await page.getByLabel('The latest checkpoint').inputValue();
  const size = checkpoint.split('\n')[1];
  await startFrame(club.book);

  await check(page, ` ${checkpoint.replace('\n\n—', ' \n-').replace(/.{20}\n$/, '\n$&')}`);
  await expectToSee(page, `still begins with those ${size} events`);
  await expectNoFaults(page);
  await check(page, proof);
  await expectToSee(page, `Event ${size} was signed, and is still in the record`);
  await check(page, checkpoint.replace(`\n${size}\n`, '\n1\n'));
  await expectToSee(page, 'did not sign that');
  await check(page, proof.replace(/index \d+/, 'index 0'));
  await expectToSee(page, 'do not lead from its event');
  await check(page, size);
  await expectToSee(page, 'not a whole checkpoint');
});

it('warns on every page once an older backup is restored, whose keys an admin resumes', async () => {
  const backup = path.join(scratchFolder(), 'older.backup');
  const key = await club.book.createKey('table-1', 'scorer');
  await club.book.get('/v1/audit/key');
  await club.book.output('backup', backup);
  const { route } = await startFrame(club.book, ['red']);
  const page = await club.visit('/', null);
  await page.clock.install();
  await page.goto(club.url(route));
  await expectScores(page, 1, 0);
  await page.clock.fastForward(6_000);
  await expectSoon(async () => (await stored(page)).includes('checkedAt'), true);
  const earlier = String((await club.book.request('GET', '/v1/audit/signed-checkpoint')).bytes);

  await club.book.stop();
  const port = Number(new URL(club.book.url).port);
  const restored = await Scorebook.empty({ SCOREBOOK_PUBLIC_READ: 'true' });
  await restored.output('restore', backup);
  await restored.start(port);
  club.book = restored;
  await page.clock.fastForward(66_000);
  await expectToSee(page, 'The record has gone back');
  await page.goto(club.url('/players'));
  await expectToSee(page, 'This browser last found it sound on');
  await expectNoFaults(page);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download the earlier checkpoint'),
  ]);
  expect(fs.readFileSync(await file.path(), 'utf8')).toBe(earlier);
  await button(page, 'Download the present checkpoint').waitFor();
  await press(page, 'Dismiss');
  await page.clock.fastForward(66_000);
  await expectSoon(async () => /checkedAt/.test(await stored(page)), true);
  await follow(page, 'Scorebook');
  expect(await page.getByText('gone back').count()).toBe(0);

  await page.goto(club.url('/audit?signed'));
  await check(page, earlier);
  await expectToSee(card(page, 'Check one that you kept'), 'The record has gone back');

  const admin = await club.visit('/admin');
  await expectTexts(card(admin, 'Keys').locator('.badge:not(.good)'), ['Paused']);
  await press(admin, 'Resume…', 'Resume');
  await expectTexts(card(admin, 'Keys').locator('.badge:not(.good)'), []);
  expect((await club.book.get('/v1/me', { key })).name).toBe('table-1');
});

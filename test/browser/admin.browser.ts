import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Receiver } from '../connecting/receiver';
import { openClub } from './club';
import { expectNoFaults } from './faults';
import { startFrame } from './play';
import { button, card, expectTexts, expectToSee, fill, press } from './screen';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'scorebook-daily-'));
const club = openClub({ SCOREBOOK_BACKUP_DIR: folder });
afterAll(() => fs.rmSync(folder, { recursive: true }));

it('makes a key whose link signs a tablet in as a scorer, and revokes it', async () => {
  const page = await club.visit('/admin');
  await press(page, 'New key…');
  await fill(page, { Name: 'table 1' });
  await press(page, 'Make the key');
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await expectNoFaults(page);
  const link = await page.getByLabel('Or open this link').inputValue();
  const tablet = await club.visit(link.slice(club.url('').length), null);
  await expectTexts(tablet.locator('h1'), ['Start a frame']);
  await tablet.goto(club.url('/admin'));
  await expectTexts(tablet.locator('h1'), ['For admins']);
  expect(await tablet.locator('a[href="/admin"]').count()).toBe(0);

  await press(page, 'Close');
  await button(page.locator('li', { hasText: 'table 1' }), 'Revoke…').click();
  await press(page, 'Revoke');
  await expectToSee(page, '1 revoked key');
  await tablet.reload();
  await expectTexts(tablet.locator('h1'), ['Sign in']);
});

it('downloads a backup, and verifies the log against a checkpoint', async () => {
  await startFrame(club.book);
  await club.book.stop();
  await club.book.start();
  const page = await club.visit('/admin');
  await expectToSee(page, 'The last daily backup was made on');
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, 'Download a backup')]);
  expect(fs.readFileSync(await saved.path(), 'utf8')).toContain('FrameStarted');

  await press(page, 'Verify');
  await expectToSee(page, 'All is in order: 3 events checked.');
  await fill(page, { 'A checkpoint that you kept, if any': `2:${'0'.repeat(64)}` });
  await press(page, 'Verify');
  await card(page, 'Verify the log').locator('.notice.bad').waitFor();
});

it('adds a webhook, shows that it fails, tries it again, and removes it', async () => {
  const receiver = await Receiver.start();
  receiver.answerWith(503, { 'retry-after': '3600' });
  try {
    const page = await club.visit('/admin');
    const standing = card(page, 'Webhooks').locator('.badge');
    await press(page, 'New webhook…');
    await fill(page, { Address: receiver.url });
    await page.getByLabel('Games of 200').check();
    await press(page, 'Add the webhook');
    expect(await page.getByLabel('Secret').inputValue()).toMatch(/^whsec_/);
    await press(page, 'Close');
    await expectTexts(standing, ['On']);
    await club.book.send('RecordGameResult', { players: ['Ann'], scores: [210] });
    await expectToSee(card(page, 'Webhooks'), /Since .*503/);
    receiver.answerWith(204);
    await press(page, 'Try again…', 'Try now');
    await receiver.receive(2);
    await press(page, 'Remove…', 'Remove');
    await expectTexts(card(page, 'Webhooks').locator('li'), []);
  } finally {
    receiver.stop();
  }
});

it("gives the snippet for a table, in which the competition's name stays text", async () => {
  const { competition } = await club.book.send('CreateCompetition', {
    name: '"><b>Cup',
    sport: 'snooker',
    format: 'league',
  });
  const page = await club.visit('/admin');
  const snippet = await page.getByLabel('Paste this').inputValue();
  expect(snippet).toContain(`src="${club.url(`/competitions/${competition.id}?embed`)}"`);
  expect(snippet).toMatch(/^<iframe title="&quot;[^"]*Cup: standings"/);
});

import { openClub } from './club';
import { startFrame } from './play';
import { expectScores, expectTexts, expectToSee, fill, press } from './screen';

const club = openClub();

it('signs the admin in by link, hides the key, and says what to do first', async () => {
  const page = await club.visit('/');
  await expectTexts(page.locator('.first-steps h2'), [
    'Import your results',
    'Set up a league or cup',
    'Sign a tablet in',
  ]);
  expect(page.url()).toBe(club.url('/'));
  await startFrame(club.book, ['red']);
  await expectTexts(page.locator('.result-line'), ['Ann 1', 'Bob 0']);
});

it('asks for a key once, and again when it is revoked, keeping the taps meanwhile', async () => {
  const { route } = await startFrame(club.book);
  const page = await club.visit(route, null);
  await fill(page, { Key: 'not-a-key' });
  await press(page, 'Sign in');
  await expectToSee(page.getByRole('alert'), 'This key is not known');
  await fill(page, { Key: await club.book.createKey('table-1', 'scorer') });
  await press(page, 'Sign in');
  await expectScores(page, 0, 0);
  await page.reload();
  await expectScores(page, 0, 0);

  await page.route('**/v1/commands/*', (request) => request.abort());
  await press(page, 'Pot red');
  await club.book.output('keys', 'revoke', 'table-1');
  await expectToSee(page, 'has been revoked');
  await expectToSee(page, '1 tap pending');
  await page.unrouteAll();
  await fill(page, { Key: await club.book.createKey('table-2', 'scorer') });
  await press(page, 'Sign in');
  await expectScores(page, 1, 0);
});

it('forgets the key on signing out', async () => {
  const page = await club.visit('/sign-in');
  await press(page, 'Sign out');
  await page.goto(club.url('/players'));
  await expectTexts(page.locator('h1'), ['Sign in']);
});

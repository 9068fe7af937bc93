import { randomUUID } from 'node:crypto';
import { openClub } from './club';
import { watchForJargon } from './jargon';
import { button, expectSoon, expectToSee, fill } from './screen';

const club = openClub();

it.each([
  ['frames', 'frame'],
  ['games', 'game'],
  ['players', 'player'],
  ['competitions', 'competition'],
  ['fixtures', 'fixture'],
])('says without its id that a link to one of the %s leads nowhere', async (list, noun) => {
  await expectToSee(await club.visit(`/${list}/${randomUUID()}`), `There is no ${noun} like that.`);
});

it('says how to reopen a closed season without naming the command', async () => {
  await club.book.send('DefineSeason', { name: 'Winter', from: '2020-01-01', to: '2020-03-31' });
  await club.book.send('CloseSeason', { season: 'Winter' });
  const page = await club.visit('/start?kind=game');
  await fill(page, { 'Player 1': 'Ann', Date: '2020-02-03' });
  await button(page, 'Start the game').click();
  await expectToSee(page, 'so no game of 3 Feb 2020 can be added or changed. An admin can reopen it.');
});

it('is watched for ids and the names of commands, on every page that a test opens', async () => {
  const device = await (await club.visit('/')).context().browser()?.newContext();
  if (!device) throw new Error('There is no browser.');
  const seen = new Set<string>();
  await watchForJargon(device, (text) => seen.add(text));
  const page = await device.newPage();
  const jargon = ['Use ReopenSeason.', `It is in fixture ${randomUUID()}.`];
  const alerts = ['Reopen the season.', ...jargon].map((text) => `<p role="alert">${text}</p>`);
  await page.goto(`data:text/html,${alerts.join('')}`);
  await expectSoon(async () => [...seen], jargon);
});

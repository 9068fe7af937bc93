import { openClub } from './club';
import { expectNoFaults } from './faults';
import { button, card, expectTexts, expectToSee, fill, follow, press } from './screen';

const club = openClub({ SCOREBOOK_PUBLIC_READ: 'true' });

it('gives a new member an alias and a group, which the public does not see', async () => {
  const page = await club.visit('/players');
  await press(page, 'Add a player…');
  await fill(page, { Name: 'Ann' });
  await press(page, 'Add', 'Add a name…');
  await fill(page, { Name: 'M-1042' });
  await press(page, 'Add', 'Add to a group…');
  await fill(page, { Group: 'Juniors', 'Last day, if any': '2030-08-31' });
  await press(page, 'Add');
  await expectTexts(page.locator('.lead'), ['Also known as M-1042 · Juniors']);

  const visitor = await club.visit(new URL(page.url()).pathname, null);
  await expectTexts(visitor.locator('h1'), ['Ann']);
  expect(await visitor.locator('main').innerText()).not.toMatch(/1042|Juniors|Merge|log/);

  for (const part of ['Other names', 'Groups']) {
    await button(page.getByRole('group', { name: part }), 'Remove…').click();
    await press(page, 'Remove');
  }
  await expectTexts(page.locator('.lead'), ['Career figures']);
});

it('previews a merge, shows it head to head, and takes it back', async () => {
  const { match } = await club.book.send('RecordMatchResult', { players: ['Rob', 'Cy'], framesWon: [3, 1] });
  await club.book.send('RecordMatchResult', { players: ['Robert', 'Cy'], framesWon: [0, 2] });
  const page = await club.visit(`/players/${match.players[0].id}`);
  const againstCy = card(page, 'Head to head').locator('td');
  await press(page, 'Merge…');
  await fill(page, { 'Merge into': 'Robert' });
  await press(page, 'Preview the merge');
  await expectTexts(page.locator('dialog tbody tr:first-child td'), ['1', '1', '2']);
  await expectNoFaults(page);
  expect((await club.book.get('/v1/players/Rob')).name).toBe('Rob');
  await press(page, 'Merge');
  await expectTexts(againstCy, ['1–1', '3–3']);

  await press(page, 'Part again…');
  await fill(page, { Reason: 'Father and son' });
  await press(page, 'Part them');
  await expectToSee(page, 'has a page again');
  await follow(page, 'Rob');
  await expectTexts(againstCy, ['1–0', '3–1']);
});

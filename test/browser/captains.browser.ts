import { openClub } from './club';
import { expectNoFaults } from './faults';
import { button, card, expectScores, expectTexts, expectToSee, fill, follow, press } from './screen';
import { choose, confirm } from './secretary';
import { tonight, typeFrames } from './tonight';

const SITE = 'https://league.example';

const club = openClub({ SCOREBOOK_PUBLIC_URL: SITE });

it("takes a card from one captain's page to the other's, who confirms it with one press", async () => {
  const { id, ann, bob, cy, dee, visit, shown } = await tonight(club);
  const [home, away] = [await visit(ann, '/me'), await visit(cy, '/me')];
  await expectToSee(card(away, 'Next fixture'), /Today\s*Away v Crown\s*19:30 · The Crown/);
  await follow(home, 'Enter the card');
  await typeFrames(home, '60-60');
  await press(home, 'Send the card');
  await expectToSee(home.getByRole('alert'), 'Match 2 has no score');
  await typeFrames(home, '60-60', '70-20');
  await press(home, 'Send the card');
  await expectToSee(home.getByRole('alert'), 'Match 1: a frame cannot end level');
  await typeFrames(home, '67-60');
  await fill(card(home, 'Match 2'), { "Home player's breaks": '99' });
  await press(home, 'Send the card');
  await expectToSee(home.getByRole('alert'), /^Match 2: /);
  await fill(card(home, 'Match 2'), { "Home player's breaks": '41' });
  await press(home, 'Send the card');
  const waiting = card(home, 'Waiting for Anchor');
  expect(await waiting.getByLabel('Or send them this link').inputValue()).toBe(`${SITE}/fixtures/${id}`);
  expect(await button(home, 'Confirm the card').count()).toBe(0);
  await expectNoFaults(home);

  await expectTexts(away.locator('.thumb-bar .count'), ['1']);
  await expectNoFaults(away);
  await follow(away, 'Check the card');
  await expectTexts(away.locator('.card-tally'), ['Crown 2–0 Anchor Points 2–0']);
  await expectTexts(away.locator('.sheet-matches li'), [
    `${ann} 1–0 ${cy} 67–60`,
    `${bob} Breaks 41 1–0 ${dee} 70–20`,
  ]);
  await expectNoFaults(away);
  await press(away, 'Confirm the card');
  await expectScores(home, 2, 0);
  await expectToSee(home, 'Both sides stand behind this result');
  expect((await shown()).agreement).toBe('agreed');
  await expectTexts(away.locator('.thumb-bar .count'), []);
  await follow(away, 'My page');
  await expectToSee(away, '2nd of 2');
  await expectToSee(card(away, 'Last results'), '2–0');
});

it('disputes a card, and marks where a counter-card differs', async () => {
  const { league, id, ann, cy, cardOf, visit, shown } = await tonight(club);
  await league.submit(ann, id, cardOf('66(41)-30', '70-20'));
  const [home, away] = [await visit(ann), await visit(cy)];
  await press(away, 'Say what is wrong…');
  await confirm(away, 'Dispute the card', { 'What is wrong': 'The second went to us' });
  await expectToSee(card(home, 'Your card is disputed'), 'The second went to us');

  await follow(away, 'Send your own version');
  await expectToSee(away, 'Does not differ from the card from Crown');
  await fill(card(away, 'Match 2'), { 'Frame 1, away': '72' });
  await expectTexts(away.locator('.differences li'), ['Match 2, frame 1: 70–72, not 70–20']);
  expect(await away.locator('.differs').count()).toBe(1);
  await expectNoFaults(away);
  await press(away, 'Send the card');

  await card(home, 'Is this card right?').waitFor();
  expect((await shown()).submission.card.matches).toEqual(cardOf('66(41)-30', '70-72').matches);
  await expectTexts(home.locator('mark'), ['70–72']);
  await press(home, 'Confirm the card');
  await expectScores(home, 1, 1);
});

it('confirms no card but the one that was seen', async () => {
  const { league, id, ann, cy, cardOf, visit, shown } = await tonight(club);
  await league.submit(ann, id, cardOf('66-30', '70-20'));
  const page = await visit(cy);
  await page.route('**/v1/commands/ConfirmCard', async (route) => {
    await league.submit(ann, id, cardOf('66-30', '71-20'));
    await route.continue();
  });
  await press(page, 'Confirm the card');
  await button(page, 'Show the new card').waitFor();
  expect((await shown()).agreement).toBe('waiting');
});

it('sends a card once when its answer is lost', async () => {
  const { id, ann, visit } = await tonight(club);
  const page = await visit(ann, `/fixtures/${id}?card`);
  await typeFrames(page, '66-30', '20-70');
  const url = `${club.book.url}/v1/commands/SubmitCard`;
  await page.route('**/SubmitCard', (route) => route.fetch({ url }).then(() => route.abort()), { times: 1 });
  await press(page, 'Send the card');
  await card(page, 'Waiting for Anchor').waitFor();
  const { items } = await club.book.get(`/v1/audit/log?stream=${id}`);
  expect(items.filter(({ type }) => type === 'CardSubmitted')).toHaveLength(1);
});

it('holds an unsent card for its own captain, and gives it back when it is refused', async () => {
  const { league, id, ann, cy, visit, shown } = await tonight(club);
  const page = await visit(ann, `/fixtures/${id}?card`);
  await typeFrames(page, '66-30', '20-70');
  await fill(card(page, 'Match 1'), { "Home player's breaks": '99' });
  await page.route('**/v1/commands/SubmitCard', (route) => route.abort());
  await press(page, 'Send the card');
  await card(page, 'Waiting for a signal').waitFor();

  await page.goto(club.url(`/fixtures/${id}#key=${league.keys[cy].key}`));
  await page.getByRole('link', { name: 'Enter the card' }).waitFor();
  await page.unrouteAll();
  const sentBy: string[] = [];
  page.on(
    'request',
    (request) => request.method() === 'POST' && sentBy.push(request.headers().authorization),
  );
  await page.evaluate("dispatchEvent(new Event('online'))");
  await page.goto(club.url(`/fixtures/${id}#key=${league.keys[ann].key}`));
  await expectToSee(card(page, 'Not sent'), /did not take your card for Crown v Anchor. Match 1/);
  expect(sentBy).toEqual([`Bearer ${league.keys[ann].key}`]);

  await follow(page, 'Open the card');
  await fill(card(page, 'Match 1'), { "Home player's breaks": '39' });
  await press(page, 'Send the card');
  await card(page, 'Waiting for Anchor').waitFor();
  expect((await shown()).submission.score).toEqual([1, 1]);
});

it('sends a bowling card with no average to type, and then a correction of it', async () => {
  const rules = { teamSize: 2, games: 1, handicap: { basis: 200, percent: 100 } };
  const { league, ann, bob, cy, dee, visit, shown } = await tonight(
    club,
    { sport: 'bowling', rules },
    ` ${'W'.repeat(96)}`,
  );
  await club.book.send('SetAverage', { competitionId: league.id, player: ann, average: 150 });
  const [home, away] = [await visit(ann, '/me'), await visit(cy)];
  await expectToSee(home, 'The entering average stands for the first 9 games');
  await expectNoFaults(home);
  await press(home, `50: Handicap of ${ann}`);
  await expectToSee(home.getByRole('dialog'), /150/);
  await press(home, 'Close');
  await follow(home, 'Enter the card');
  for (const [player, pins] of Object.entries({ [ann]: 170, [bob]: 140, [cy]: 130, [dee]: 120 }))
    await fill(home, { [`${player}, game 1`]: String(pins) });
  expect(await home.getByLabel(`${ann}, average`).count()).toBe(0);
  await expectTexts(home.getByRole('status'), ['Crown 2–0 Anchor Pins 420–400 · Complete']);
  await expectNoFaults(home);
  await press(home, 'Send the card');
  await expectTexts(away.locator('.card-tally'), ['Crown 2–0 Anchor Pins 420–400']);
  await expectNoFaults(away);
  await press(away, 'Confirm the card');

  await follow(away, 'Send a correction');
  await fill(away, { [`${ann}, game 1`]: '140', Reason: 'Misread' });
  await press(away, 'Send the card');
  await expectTexts(home.locator('.differences li'), [`${ann}, game 1: 140, not 170`]);
  await expectNoFaults(home);
  await press(home, 'Confirm the card');
  await expectToSee(home.getByRole('list', { name: 'How the result stands' }), /Corrected on \d/);
  expect((await shown()).score).toEqual([390, 400]);
});

it('shows a member who is no captain nothing that they cannot use', async () => {
  const { league, id, ann, bob, cardOf, visit } = await tonight(club);
  await league.submit(ann, id, cardOf('66-30', '70-20'));
  const { playerId } = await club.book.get('/v1/me', league.keys[bob]);
  const page = await visit(bob);
  const refused: string[] = [];
  page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
  await expectToSee(page, 'A card waits to be confirmed');
  const lists = ['/me', '/', '/players', '/awards', '/seasons', '/games', `/players/${playerId}`];
  for (const route of [
    ...lists,
    `/competitions/${league.id}?view=entrants`,
    `/fixtures/${id}?card`,
    `/fixtures/${id}`,
  ]) {
    await page.goto(club.url(route));
    await page.locator('h1').waitFor();
    await page.locator('.loading').first().waitFor({ state: 'detached' });
    const closed = ['/audit', '/admin', '/inbox', '/start', '/enter', '/import'].map(
      (path) => `[href^="${path}"]`,
    );
    expect([
      route,
      await page.locator([...closed, 'form', '[href*="?card"]', '.sent-card'].join()).count(),
    ]).toEqual([route, 0]);
  }
  expect(refused).toEqual([]);
});

it('opens no second frame in a match of one, though its score was level while it was typed', async () => {
  const { ann, id, visit } = await tonight(club);
  const page = await visit(ann, `/fixtures/${id}?card`);
  await typeFrames(page, '55-41');
  await typeFrames(page, '41-55');
  await expectTexts(card(page, 'Match 1').locator('.score-pair'), ['Frame 1']);
});

it("records a captain's card at once where the secretary has chosen that", async () => {
  const { league, id, ann, visit } = await tonight(club);
  const office = await club.visit(`/competitions/${league.id}?view=rules`);
  await press(office, 'Change the name or rules…');
  await office.getByText('Rarer rules').click();
  await choose(office, "A captain's card counts", 'As soon as it is sent');
  await confirm(office, 'Save the changes');
  await expectToSee(office, "A captain's card counts as soon as it is sent");
  const page = await visit(ann, `/fixtures/${id}?card`);
  await typeFrames(page, '66-30', '70-20');
  await press(page, 'Send the card');
  await expectScores(page, 2, 0);
});

it("shows a member their side's place in each part that it has played in", async () => {
  const parts = ['Autumn', 'Winter', 'Spring'].map((name, index) => ({ name, firstRound: index + 1 }));
  const { league, bob, visit } = await tonight(club, { rules: { matches: 2, bestOf: 1, parts } });
  for (const [round, ...score] of [
    [1, 2, 0],
    [2, 0, 2],
  ]) {
    const { fixture } = await league.send('AddFixture', { round, home: 'Crown', away: 'Anchor' });
    await club.book.send('RecordTeamScore', { fixtureId: fixture.id, score });
  }
  const page = await visit(bob, '/me');
  await expectTexts(page.locator('.place li'), ['Autumn: 1st, with 2 points', 'Winter: 2nd, with 0 points']);
  await expectToSee(page, 'Equal 1st of 2');
  await expectNoFaults(page);
  await follow(page, 'Winter');
  await expectTexts(page.locator('.standings .strong'), ['2', '0']);
});

it("sends a captain's Vacant as an empty place, which the other side sees and confirms", async () => {
  const { league, id, ann, bob, cy, dee, visit, shown } = await tonight(club, {
    sport: 'bowling',
    rules: { teamSize: 2, games: 1 },
  });
  const page = await visit(ann, `/fixtures/${id}?card`);
  await fill(page, { 'Home bowler 1': 'vacant' });
  await fill(page, { [`${bob}, game 1`]: '150', [`${cy}, game 1`]: '130', [`${dee}, game 1`]: '110' });
  await press(page, 'Send the card');
  await expectTexts(page.locator('.sheet-bowlers tbody th'), ['Vacant', bob, cy, dee]);
  await league.confirm(cy, await shown());
  expect((await shown()).games[0].home).toMatchObject([{ kind: 'vacancy' }, { player: bob }]);
});

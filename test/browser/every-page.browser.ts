import type { AxeResults } from 'axe-core';
import type { Page } from 'playwright-core';
import { DESKTOP, PHONE, openClub } from './club';
import { faultsOn } from './faults';
import { lineOf } from './play';
import { enlargeText, expectToSee, press } from './screen';

const club = openClub();

beforeAll(() => club.book.output('demo'));

const firstOf = async (list: string) => (await club.book.get(`/v1/${list}`)).items[0];

/** The views of a competition, spread over a league in each sport and a cup, and a fixture of each league. */
async function competitionPages() {
  const { items } = await club.book.get('/v1/competitions');
  const pages: Record<string, string> = {};
  for (const [sport, format, views] of [
    [
      'bowling',
      'league',
      { table: '.standings', figures: '.sortable', sheet: '.sortable', entrants: '.entrants' },
    ],
    ['snooker', 'league', { fixtures: '.fixtures', prizes: '.honours', rules: '.card li' }],
    ['snooker', 'knockout', { table: '.bracket' }],
  ] as const) {
    const isWanted = (each: Record<string, string>) => each.sport === sport && each.format === format;
    const { id } = items.find((each: Record<string, string>) => isWanted(each) && each.status === 'open');
    for (const [view, loaded] of Object.entries(views)) pages[`/competitions/${id}?view=${view}`] = loaded;
    if (format === 'knockout') continue;
    const played = (await firstOf(`competitions/${id}/fixtures?status=played`)).id;
    pages[`/fixtures/${played}`] = '.fixture-board';
    pages[`/fixtures/${played}?wall`] = '.fixture-wall';
    pages[`/fixtures/${played}?card=replace`] = '.card-tally';
  }
  return pages;
}

async function faintInTheDark(page: Page): Promise<string[]> {
  await page.emulateMedia({ colorScheme: 'dark' });
  const { violations } = await page.evaluate<AxeResults>(
    "axe.run({ runOnly: ['color-contrast', 'link-in-text-block'] })",
  );
  await page.emulateMedia({ colorScheme: 'light' });
  return violations.flatMap(({ nodes }) => nodes.map(({ html }) => `${page.url()} in the dark: ${html}`));
}

it('is dark where the device is, but never on paper', async () => {
  const page = await club.visit('/');
  const ink = () => page.evaluate('getComputedStyle(document.body).color');
  const light = await ink();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await ink()).not.toBe(light);
  await page.emulateMedia({ media: 'print' });
  expect(await ink()).toBe(light);
});

describe.each([
  ['phone', PHONE, false],
  ['phone with large text', PHONE, true],
  ['desktop', DESKTOP, false],
])('on a %s', (_name, size, isLarge) => {
  it('every page fits the screen and passes axe', async () => {
    const [frame, game] = [
      await firstOf('snooker/frames?status=in-progress'),
      await firstOf('bowling/games?status=in-progress'),
    ];
    const match = await firstOf('snooker/matches?status=finished');
    const pages = {
      '/': '.leaders',
      '/frames': '.result',
      '/matches': '.result',
      '/games': '.result',
      [`/frames/${frame.id}`]: '.commentary',
      [`/frames/${frame.id}?wall`]: '.frames-won',
      [`/frames/${match.frames[0]}`]: '.verdict',
      [`/matches/${match.id}`]: '.match-frames',
      [`/games/${game.id}`]: '.commentary',
      [`/games/${game.id}?wall`]: '.scoresheet',
      '/players': '.players',
      [`/players/${frame.players[0].id}`]: '.chart',
      '/awards': 'h1',
      [`/awards?year=${match.playedOn.slice(0, 4) - 1}`]: '.honours',
      '/competitions': '.competitions ol',
      '/competitions?view=fixtures': '.fixtures',
      '/competitions?new': '.presets',
      ...(await competitionPages()),
      '/seasons': '.tabs',
      '/seasons?view=honours': '.honours',
      '/seasons?view=awards': '.card li',
      '/audit': '.log',
      '/audit?signed': '.copyable',
      '/inbox': '.pile, .empty',
      '/admin': '.copyable',
      '/enter': '.line',
      '/enter?kind=snooker': '.line',
      '/enter?kind=card': '.tabs ~ :not(.loading)',
      '/import': '.drop-zone',
      '/sign-in': '.card',
      ...Object.fromEntries(['frame', 'match', 'game'].map((kind) => [`/start?kind=${kind}`, 'form'])),
    };
    const page = await club.visit('/', undefined, size);
    if (isLarge) await enlargeText(page);
    const faults = await faultsOn(await club.visit('/', null, size));
    for (const [route, loaded] of Object.entries(pages)) {
      await page.goto(club.url(route));
      await page.locator(loaded).first().waitFor();
      await page.locator('.loading').first().waitFor({ state: 'detached' });
      faults.push(...(await faultsOn(page, isLarge)));
      if (size === PHONE && !isLarge) faults.push(...(await faintInTheDark(page)));
    }
    expect(faults).toEqual([]);
  }, 300_000);

  it('so do the dialogs and the answers to an import', async () => {
    const page = await club.visit(
      `/frames/${(await firstOf('snooker/frames?status=in-progress')).id}`,
      undefined,
      size,
    );
    if (isLarge) await enlargeText(page);
    const faults: string[] = [];
    for (const buttons of [['Foul'], ['More', 'Any other stroke…'], ['Correct…']]) {
      await press(page, ...buttons);
      faults.push(...(await faultsOn(page)));
      await press(page, 'Close');
    }
    await page.goto(club.url('/import'));
    await page.locator('input[type=file]').setInputFiles(
      [lineOf('Ivy', 4, 4), lineOf('Ivy', 8, 7)].map((line, index) => ({
        name: `Game_${index}_2020_01_01`,
        mimeType: 'text/plain',
        buffer: Buffer.from(line),
      })),
    );
    await expectToSee(page, 'make 15 pins');
    expect([...faults, ...(await faultsOn(page))]).toEqual([]);
  });
});

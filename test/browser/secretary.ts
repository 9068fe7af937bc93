import type { Locator, Page } from 'playwright-core';
import type { openClub } from './club';
import { button, expectSoon, expectToSee, fill, follow, press } from './screen';

/** Fills in the open dialog, and waits for it to be accepted. */
export async function confirm(
  page: Page,
  action: string,
  fields: Record<string, string> = {},
): Promise<void> {
  await fill(page.getByRole('dialog'), fields);
  await button(page.getByRole('dialog'), action).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** The command is recorded, and its answer is lost. A dry run on the way is answered. */
export async function pressAndLose(
  club: ReturnType<typeof openClub>,
  page: Page,
  name: string,
): Promise<void> {
  const commands = '**/v1/commands{,/*}';
  await page.route(commands, async (route) => {
    if (route.request().postDataJSON().dryRun) return route.continue();
    await route.fetch({ url: route.request().url().replace(club.url(''), club.book.url) });
    await route.abort();
  });
  await press(page, name);
  await expectToSee(page, 'No answer came');
  await page.unroute(commands);
}

export const chooseFiles = (page: Page, files: Record<string, string | Buffer>) =>
  page.getByLabel('Choose files').setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(content),
    })),
  );

export const choose = (within: Page | Locator, label: string, option: string) =>
  within.getByLabel(label, { exact: true }).selectOption({ label: option });

export const item = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });

export async function openPreset(page: Page, preset: string, fields: Record<string, string>): Promise<void> {
  await follow(page, 'New competition');
  await page.getByRole('radio', { name: preset }).check();
  await fill(page, fields);
}

/** Teams by their names, or single players. */
export async function enter(page: Page, entrants: Record<string, string[]>): Promise<void> {
  for (const [name, roster] of Object.entries(entrants)) {
    const players = (roster.length > 0 ? roster : [name]).map((player, place) => [
      `Player ${place + 1}`,
      player,
    ]);
    await fill(page, { ...(roster.length > 0 && { 'Team name': name }), ...Object.fromEntries(players) });
    await press(page, 'Enter them');
    await item(page, name).waitFor();
    await expectSoon(() => page.getByLabel('Player 1').inputValue(), '');
  }
}

export async function openFixture(page: Page, competition: string, title: RegExp): Promise<void> {
  await page.goto(`${competition}?view=fixtures`);
  await page.getByRole('link', { name: title }).first().click();
  await page.locator('.fixture-board').waitFor();
}

/** Types each into the cell that has the focus, with Enter after it. */
export async function typeCells(page: Page, ...cells: (string | number)[]): Promise<void> {
  for (const cell of cells) {
    await page.keyboard.type(String(cell));
    await page.keyboard.press('Enter');
  }
}

export async function close(page: Page, competition: string): Promise<void> {
  await page.goto(competition);
  await press(page, 'Close…');
  await confirm(page, 'Close the competition');
  await expectToSee(page, 'Prize list');
}

export const addressOf = (page: Page) => page.url().replace(/\?.*/, '');

import type { Locator, Page } from 'playwright-core';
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

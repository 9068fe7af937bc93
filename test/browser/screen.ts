import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Locator, Page } from 'playwright-core';

/** Waits for the screen to catch up. The reading that ends the wait is the one compared: a live page moves on. */
export async function expectSoon<Value>(read: () => Promise<Value>, expected: Value): Promise<void> {
  let seen = await read();
  for (let tries = 0; tries < 200 && !isDeepStrictEqual(seen, expected); tries++) {
    await pause(100);
    seen = await read();
  }
  expect(seen).toEqual(expected);
}

export const expectTexts = (locator: Locator, texts: string[]) =>
  expectSoon(
    async () => (await locator.allTextContents()).map((text) => text.replace(/\s+/g, ' ').trim()),
    texts,
  );

export const expectToSee = (within: Page | Locator, text: string | RegExp) =>
  within.getByText(text).first().waitFor();

export const expectScores = (page: Page, ...scores: number[]) =>
  expectTexts(page.locator('.scoreboard .score'), scores.map(String));

export const expectTotals = (page: Page | Locator, ...totals: number[]) =>
  expectTexts(page.locator('td.total'), totals.map(String));

export const button = (page: Page | Locator, name: string) => page.getByRole('button', { name, exact: true });

export const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** As a marker would: each press waits for the one before to be answered. */
export async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await button(page, name).click();
    await page.locator('.pad[aria-busy=true]').waitFor({ state: 'detached' });
  }
}

export const follow = (page: Page, name: string) =>
  page.getByRole('link', { name, exact: true }).first().click();

/** As a browser's own setting does. */
export async function enlargeText(page: Page): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
}

/** All of it is on the screen, with nothing on top. */
export const expectInSight = (target: Locator) =>
  expectSoon(
    () =>
      target.evaluate((element) => {
        const { left, width, top, bottom } = element.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) =>
          element.contains(element.ownerDocument.elementFromPoint(left + width / 2, y)),
        );
      }),
    true,
  );

export async function fill(page: Page | Locator, fields: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
}

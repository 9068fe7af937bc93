import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe finds, of any weight, and whether the page is wider than the screen. */
export async function faultsOn(page: Page, widthAlone = false): Promise<string[]> {
  const { violations = [] } = widthAlone
    ? {}
    : await page.evaluate<axe.AxeResults>(`${axe.source}; axe.run()`);
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  if (await page.evaluate('document.documentElement.scrollWidth > innerWidth')) faults.push('too wide');
  return faults.map((fault) => `${page.url()} ${fault}`);
}

/** For a page that only a test's own play brings about. */
export async function expectNoFaults(page: Page): Promise<void> {
  await page.locator('.loading').first().waitFor({ state: 'detached' });
  expect(await faultsOn(page)).toEqual([]);
}

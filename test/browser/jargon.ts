import fs from 'node:fs';
import type { BrowserContext } from 'playwright-core';
import { DESCRIPTION } from '../support/scorebook';

const COMMANDS = fs.readFileSync(DESCRIPTION, 'utf8').match(/(?<="\/v1\/commands\/)\w+/g) ?? [];

/** An id, a command's name, or a flag. The tests' own leagues have an id in their names. */
const JARGON = new RegExp(`(?<!League )[0-9a-f]{8}-[0-9a-f]{4}-|\\b(${COMMANDS.join('|')})\\b|[ (]--[a-z]`);

/** Where a refusal, a doubt or a warning is shown. */
const PLACES = '[role=alert], .notice, .remarks, .lead';

const WATCH = `new MutationObserver(() => {
  for (const { textContent } of document.querySelectorAll('${PLACES}'))
    if (${String(JARGON)}.test(textContent)) void reportJargon(textContent);
}).observe(document, { subtree: true, childList: true, characterData: true });`;

/** Tells of each refusal that a device shows in a programmer's words, however briefly. */
export async function watchForJargon(device: BrowserContext, report: (text: string) => void): Promise<void> {
  await device.exposeFunction('reportJargon', report);
  await device.addInitScript(WATCH);
}

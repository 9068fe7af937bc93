import fs from 'node:fs';
import path from 'node:path';
import { type Browser, type BrowserContext, type Page, chromium } from 'playwright-core';
import { ADMIN_KEY, Scorebook } from '../support/scorebook';
import { watchForJargon } from './jargon';

export const PHONE = { width: 360, height: 740 };
export const LANDSCAPE = { width: 740, height: 360 };
export const DESKTOP = { width: 1280, height: 800 };

/** Not localhost, which a browser trusts with features that a club's plain HTTP does not get. */
const HOST = 'scorebook.test';

function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => path.join(folder, name)),
    );
  const found = process.env.SCOREBOOK_CHROMIUM ?? onPath.find((file) => fs.existsSync(file));
  if (!found) throw new Error('Install Chromium, or set SCOREBOOK_CHROMIUM to where it is.');
  return found;
}

/** The app tells a double tap by its timing, so clicks are stamped a second apart, or a fifth within a double click. */
const STEADY_HAND = `{
  let now = 0;
  const stamp = (click) => Object.defineProperty(click, 'timeStamp', { value: (now += click.detail > 1 ? 200 : 1000) });
  addEventListener('click', stamp, { capture: true });
}`;

/** A server and a browser for one test file. Each test fails on a script error, a request to anywhere else, or a refusal in jargon. */
export function openClub(env?: Record<string, string>, host = HOST) {
  let browser: Browser;
  const faults: string[] = [];

  const club = {
    book: undefined as unknown as Scorebook,
    url: (route: string) => club.book.url.replace('127.0.0.1', host) + route,

    /** On a device of its own, signed in by link unless the key is null. */
    async visit(route: string, key: string | null = ADMIN_KEY, viewport = PHONE): Promise<Page> {
      const device = await browser.newContext({ viewport });
      device.setDefaultTimeout(20_000);
      watchForFaults(device);
      await watchForJargon(device, (text) => faults.push(`Not in plain words: ${text}`));
      await device.addInitScript(STEADY_HAND);
      const page = await device.newPage();
      await page.goto(club.url(key ? `${route}#key=${key}` : route));
      await page.locator('h1').waitFor();
      return page;
    },
  };

  function watchForFaults(device: BrowserContext) {
    device.on('weberror', (fault) => faults.push(String(fault.error().stack)));
    device.on('console', (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    device.on(
      'request',
      (request) =>
        /^(blob:|data:)/.test(request.url()) ||
        request.url().startsWith(club.url('/')) ||
        faults.push(request.url()),
    );
  }

  beforeAll(async () => {
    club.book = await Scorebook.serving(env);
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-proxy-server',
        `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
      ],
    });
  });
  afterEach(async () => {
    for (const device of browser.contexts()) await device.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await club.book?.stop();
  });
  return club;
}

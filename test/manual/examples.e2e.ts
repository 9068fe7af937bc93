import { execFile } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { type Output, loadedProgram } from '../support/loaded-program';
import { scratchFolder } from '../support/postgres';
import { ADMIN_KEY, PROGRAM, ROOT, Scorebook } from '../support/scorebook';

const pageOf = (page: string) => ({ page, text: fs.readFileSync(path.join(ROOT, page), 'utf8') });
const PAGES = ['README.md', ...fs.readdirSync(path.join(ROOT, 'docs')).map((name) => `docs/${name}`)]
  .filter((page) => page.endsWith('.md'))
  .map(pageOf);

/** A block marked sh is run. A text or json block straight after it is what it prints. */
const EXAMPLE = /^```sh\n(.*?)^```\n(?:\n```(?:text|json)\n(.*?)^```)?/gms;
const NEEDS_SERVER = /SCOREBOOK_URL|node examples/;
const BETWEEN_EXAMPLES = '-- next example --';

const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

/** Runs a shell's `scorebook` in this process, and answers with the commands that print what it printed. */
const relay = http.createServer(async (request, response) => {
  const [cwd, count, ...rest] = (await textOf(request)).split('\0').slice(0, -1);
  const args = rest.splice(0, Number(count));
  const env = Object.fromEntries(rest.map((variable) => variable.split(/=(.*)/s, 2)));
  const onOutput = (to: Output, text: string) =>
    response.write(`printf %s ${quoted(text)} >&${to === 'stdout' ? 1 : 2}\n`);
  response.end(`return ${await loadedProgram.run(args, { env, cwd, onOutput })}`);
});
beforeAll(() => once(relay.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void relay.close());

/** An example that pipes something in gets a process. */
const standIns = () => `
scorebook() {
  [ -c /dev/stdin ] || { "${process.execPath}" "${PROGRAM}" "$@"; return; }
  eval "$({ printf '%s\\0' "$PWD" $# "$@"; env -0; } | curl -sS --data-binary @- 127.0.0.1:${(relay.address() as AddressInfo).port} || echo return 1)"
}
npm() { shift 2; scorebook "$@"; }
exec 2>&1 </dev/null`;

/** Without what differs from run to run: ids, hashes, keys, times and spacing. What sha256sum prints stays. */
function steady(text: string): string {
  return text
    .replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\b[0-9a-f]{64}\b(?! {2}-)|sb_[\w-]{43}/g, '#')
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, '#')
    .replace(/\s+/g, '');
}

/** In a page, … stands for whatever was left out. */
function patternOf(shown: string): RegExp {
  const parts = steady(shown).split('…');
  return new RegExp(`^${parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('.*')}$`);
}

describe('the manual', () => {
  const withExamples = PAGES.filter(({ text }) => text.includes('```sh\n'));

  it.each(withExamples)('has examples in $page that do what it shows', async ({ text }) => {
    const examples = [...text.matchAll(EXAMPLE)].map(([, commands, shown]) => ({ commands, shown }));
    const cwd = scratchFolder();
    fs.cpSync(path.join(ROOT, 'examples'), path.join(cwd, 'examples'), { recursive: true });
    const scorebook = await Scorebook.empty();
    if (examples.some(({ commands = '' }) => NEEDS_SERVER.test(commands))) await scorebook.start();
    try {
      const script = [
        standIns(),
        examples.map(({ commands }) => commands).join(`echo '${BETWEEN_EXAMPLES}'\n`),
      ];
      const env = { ...scorebook.env, SCOREBOOK_URL: scorebook.url, SCOREBOOK_KEY: ADMIN_KEY };
      const { stdout } = await promisify(execFile)('bash', ['-ec', script.join('\n')], { cwd, env }).catch(
        (error) => {
          throw new Error(`An example failed:\n${error.stdout}`);
        },
      );
      const printed = stdout.split(BETWEEN_EXAMPLES);
      expect(printed).toHaveLength(examples.length);
      for (const [index, { shown }] of examples.entries()) {
        const output = printed[index] ?? '';
        if (shown && !patternOf(shown).test(steady(output))) expect(output.trim()).toBe(shown.trim());
      }
    } finally {
      await scorebook.stop();
    }
  });

  it('works out the hashes in docs/audit.md for a real event and name', () => {
    const page = fs.readFileSync(path.join(ROOT, 'docs/audit.md'), 'utf8');
    const backup = fs.readFileSync(path.join(ROOT, 'test/fixtures/format-1.backup'), 'utf8');
    const [event, name] = page.match(/^[0-9a-f]{64}(?= {2}-$)/gm) ?? [];
    expect(backup).toContain(`"hash":"${event}"`);
    expect(backup).toContain(`"digest":"${name}"`);
  });

  it.each([...PAGES, ...['CHANGELOG.md', 'CONTRIBUTING.md'].map(pageOf)])(
    'has no broken link in $page',
    ({ page, text }) => {
      const targets = [...text.replace(/^```.*?^```/gms, '').matchAll(/\]\((?!https?:)([^)]+)\)/g)];
      const broken = targets
        .map(([, target = '']) => target)
        .filter((target) => {
          const [file = '', anchor] = target.split('#');
          const linked = path.join(ROOT, file ? path.join(path.dirname(page), file) : page);
          return !fs.existsSync(linked) || (anchor !== undefined && !anchorsIn(linked).includes(anchor));
        });
      expect(broken).toEqual([]);
    },
  );

  it('lists every page in the README', () => {
    const [readme, ...pages] = PAGES;
    expect(pages.map(({ page }) => page).filter((page) => !readme?.text.includes(`(${page})`))).toEqual([]);
  });
});

function anchorsIn(file: string): string[] {
  return [...fs.readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

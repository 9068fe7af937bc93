import fs from 'node:fs';
import path from 'node:path';
import { ERROR_CODES, WARNING_CODES } from '@scorebook/refusal';
import { DESCRIPTION, ROOT } from '../support/scorebook';

const read = (file: string) => fs.readFileSync(path.join(ROOT, file), 'utf8');

/** What stands in code in the first column of the tables. */
const rowsIn = (text: string) => (text.match(/(?<=^\| `)[\w-]+(?=`)/gm) ?? []).sort();

describe('docs/errors.md', () => {
  const [errors = '', warnings = ''] = read('docs/errors.md').split(/^## Warnings$/m);

  it('has each error code once', () => {
    expect(rowsIn(errors)).toEqual([...ERROR_CODES].sort());
  });

  it('has each warning code once', () => {
    expect(rowsIn(warnings)).toEqual([...WARNING_CODES].sort());
  });
});

it('has every field of every event in docs/events.md', () => {
  const page = read('docs/events.md');
  const schemas: Record<string, { properties?: object }> = JSON.parse(read('dist/event-data.json'));
  const events = Object.keys(schemas).flatMap((name) => /^\w+(?=Data$)/.exec(name) ?? []);
  expect(events).toContain('BallPotted');
  const missing = events.flatMap((type) => {
    const { properties = {} } = schemas[`${type}Data`];
    const row = new RegExp(`^\\| \`${type}\`.*`, 'm').exec(page)?.[0] ?? '';
    return Object.keys(properties)
      .filter((field) => !new RegExp(`\`${field}\\??\``).test(row))
      .map((field) => `${type}.${field}`);
  });
  expect(missing).toEqual([]);
});

it('names every command somewhere', () => {
  const pages = fs.readdirSync(path.join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  const manual = pages.map((name) => read(`docs/${name}`)).join('');
  const commands = fs.readFileSync(DESCRIPTION, 'utf8').match(/(?<="\/v1\/commands\/)\w+/g) ?? [];
  expect(commands).toContain('PotBall');
  expect(commands.filter((command) => !manual.includes(`\`${command}\``))).toEqual([]);
});

import fs from 'node:fs';
import path from 'node:path';
import { DOUBT_CODES, ERROR_CODES, WARNING_CODES } from '@scorebook/refusal';
import { DESCRIPTION, ROOT } from '../support/scorebook';

const read = (file: string) => fs.readFileSync(path.join(ROOT, file), 'utf8');

const PAGES = fs
  .readdirSync(path.join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => read(`docs/${name}`));

/** What stands in code in the first column of the tables. */
const rowsIn = (text: string) => (text.match(/(?<=^\| `)[\w-]+(?=`)/gm) ?? []).sort();

/** A page's parts, each from one `##` heading to the next. */
const sectionsOf = (page: string) => page.split(/^(?=## )/m);

it.each([
  ['Errors', ERROR_CODES],
  ['Doubts', DOUBT_CODES],
  ['Warnings', WARNING_CODES.filter((code) => !DOUBT_CODES.some((doubt) => doubt === code))],
])('has each code once under %s in docs/errors.md', (heading, codes) => {
  const section = sectionsOf(read('docs/errors.md')).find((each) => each.startsWith(`## ${heading}\n`));
  expect(rowsIn(section ?? '')).toEqual([...codes].sort());
});

it('has every field of every event in docs/events.md', () => {
  const page = read('docs/events.md');
  const schemas: Record<string, { properties?: object }> = JSON.parse(read('dist/event-data.json'));
  const events = Object.keys(schemas).flatMap((name) => /^\w+(?=Data$)/.exec(name) ?? []);
  expect(events).toContain('BallPotted');
  const missing = events.flatMap((type) => {
    const { properties = {} } = schemas[`${type}Data`];
    const row = new RegExp(`^\\| \`${type}\`.*`, 'm').exec(page)?.[0] ?? '';
    const isStep = /^### Steps$.*?^## /ms.exec(page)?.[0].includes(row);
    const saidOnce = ['importId', ...(isStep ? ['outcome'] : [])];
    return Object.keys(properties)
      .filter((field) => !saidOnce.includes(field))
      .filter((field) => !new RegExp(`\`${field}\\??\``).test(row))
      .map((field) => `${type}.${field}`);
  });
  expect(missing).toEqual([]);
});

it('names every command somewhere', () => {
  const manual = PAGES.join('');
  const commands = fs.readFileSync(DESCRIPTION, 'utf8').match(/(?<="\/v1\/commands\/)\w+/g) ?? [];
  expect(commands).toContain('PotBall');
  expect(commands.filter((command) => !manual.includes(`\`${command}\``))).toEqual([]);
});

it('has all the fields of each answer together in one section', () => {
  const { paths, components } = JSON.parse(fs.readFileSync(DESCRIPTION, 'utf8'));
  const shapes = new Map<string, string[]>();
  const visit = (schema, name: string) => {
    const referred = schema?.$ref?.split('/').at(-1);
    // An event's data has a test of its own.
    if (referred && !shapes.has(referred) && !/.Data$/.test(referred)) {
      shapes.set(referred, []);
      visit(components.schemas[referred], referred);
    }
    if (schema?.properties)
      shapes.set(name, [...(shapes.get(name) ?? []), ...Object.keys(schema.properties)]);
    const inner = [
      schema?.items,
      schema?.allOf,
      schema?.oneOf,
      schema?.anyOf,
      Object.values(schema?.properties ?? {}),
    ];
    for (const each of inner.flat()) if (each) visit(each, name);
  };
  for (const [route, operations] of Object.entries<object>(paths))
    for (const { responses } of Object.values(operations))
      for (const { content = {} } of Object.values<{ content?: object }>(responses))
        for (const { schema } of Object.values(content)) visit(schema, route);
  expect(shapes.get('StandingView')).toContain('scratchPins');

  const inCode = (text: string) =>
    new Set(
      text
        .replace(/^```.*?^```/gms, '')
        .match(/`[^`]+`/g)
        ?.join()
        .match(/\w+/g),
    );
  // The rules are one answer, with a section for each sport.
  const sections = [...PAGES.flatMap(sectionsOf), read('docs/competition-rules.md')].map(inCode);
  const inAnyAnswer = [
    'id',
    'name',
    'version',
    'items',
    'next',
    'receipt',
    'newPlayers',
    'warnings',
    'correctedAt',
  ];
  const missing = [...shapes].flatMap(([name, fields]) => {
    const isBesideName = (field: string) =>
      /Ids?$/.test(field) && fields.includes(field.replace(/Id(s?)$/, '$1'));
    const own = fields.filter((field) => !inAnyAnswer.includes(field) && !isBesideName(field));
    const [fewest = []] = sections
      .map((named) => own.filter((field) => !named.has(field)))
      .sort((one, other) => one.length - other.length);
    return fewest.map((field) => `${name}.${field}`);
  });
  expect(missing).toEqual([]);
});

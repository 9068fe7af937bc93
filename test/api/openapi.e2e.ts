import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT, Scorebook } from '../support/scorebook';

let book: Scorebook;
let served;
let operations;

beforeAll(async () => {
  book = await Scorebook.serving();
  served = await book.get('/openapi.json');
  operations = Object.entries(served.paths).flatMap(([route, methods]) =>
    Object.values(methods).map((operation) => ({ route, ...operation })),
  );
});
afterAll(() => book.stop());

it('keeps openapi.json the same as the served document', () => {
  const committed = JSON.stringify(JSON.parse(fs.readFileSync(path.join(ROOT, 'openapi.json'), 'utf8')));
  const advice = committed === JSON.stringify(served) || 'openapi.json is stale: run `npm run openapi`';
  expect(advice).toBe(true);
});

it('is valid OpenAPI', () => {
  const { status, stdout } = spawnSync('npx', ['--no', 'validate-api', 'openapi.json'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect({ status, report: JSON.parse(stdout) }).toMatchObject({ status: 0, report: { valid: true } });
});

it("keeps event-data.json the same as the events' types", () => {
  const script =
    "import { eventSchemas } from './scripts/event-schemas.mjs'; console.log(JSON.stringify(eventSchemas()))";
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '--eval', script], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const committed = JSON.stringify(JSON.parse(fs.readFileSync(path.join(ROOT, 'event-data.json'), 'utf8')));
  expect(committed === stdout.trim() || 'event-data.json is stale: run `npm run openapi`').toBe(true);
});

it('gives a generated client types for reports, events, batches and codes', () => {
  const options = '--ignoreConfig --noEmit --strict --skipLibCheck --module preserve --target es2022'.split(
    ' ',
  );
  const { status, stdout } = spawnSync('npx', ['--no', '--', 'tsc', ...options, 'test/api/typed-client.ts'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

it('gives every answer and every refusal a type', () => {
  const hasFields = (name: string) => {
    const { properties = {}, type } = served.components.schemas[name];
    return type !== 'object' || Object.keys(properties).length > 0 || name === 'AwardRetiredData';
  };
  const referred = [...JSON.stringify(served).matchAll(/#\/components\/schemas\/(\w+)/g)].map(
    ([, name]) => name,
  );
  expect(referred.filter((name) => !hasFields(name))).toEqual([]);

  const untyped = operations.filter(({ responses: { 200: ok, default: refused } }) => {
    const answer =
      ok.content['application/json']?.schema.$ref ??
      ok.content['text/calendar'] ??
      ok.content['text/event-stream'] ??
      ok.content['application/octet-stream'];
    return !answer || !refused.content['application/problem+json'].schema.$ref;
  });
  expect(untyped.map(({ route }) => route)).toEqual([]);
});

it("accepts each command's example as well formed", async () => {
  const commands = operations.filter(({ route }) => route.startsWith('/v1/commands'));
  expect(commands.length).toBeGreaterThan(30);
  for (const { route, requestBody } of commands) {
    const { example, schema } = requestBody.content['application/json'];
    const { status, body } = await book.request('POST', route, { body: example ?? schema.example });
    // One example need not follow from the one before, so the rules may refuse it.
    const isWellFormed = [200, 404, 409, 422].includes(status);
    expect([route, isWellFormed && body.code !== 'invalid-file' ? 'well formed' : body]).toEqual([
      route,
      'well formed',
    ]);
  }
});

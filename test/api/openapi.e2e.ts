import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { DESCRIPTION, ROOT, Scorebook } from '../support/scorebook';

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

it('serves the description that the build wrote without a database', () => {
  // Not as text: a second description in one process has its keys in another order.
  expect(served).toEqual(JSON.parse(fs.readFileSync(DESCRIPTION, 'utf8')));
});

it('is valid OpenAPI', () => {
  const { status, stdout } = spawnSync('npx', ['--no', 'validate-api', DESCRIPTION], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect({ status, report: JSON.parse(stdout) }).toMatchObject({ status: 0, report: { valid: true } });
});

it("describes each event's data as its type declares it, under names that clients know", () => {
  const { schemas } = served.components;
  const named = (name: string) => ({ $ref: `#/components/schemas/${name}` });
  expect(schemas.BallPottedData).toMatchObject({
    properties: {
      colour: { enum: expect.arrayContaining(['pink']) },
      count: { type: 'number' },
      outcome: named('SnookerOutcome'),
    },
    required: ['colour', 'outcome'],
  });
  expect(schemas.GameCorrectedData.required).toEqual(expect.arrayContaining(['playerId', 'rolls', 'reason']));
  expect(schemas.AwardDefinedData.properties.per).toMatchObject({ nullable: true, enum: ['month', null] });
  expect(Object.keys(schemas)).toEqual(
    expect.arrayContaining([
      'SnookerSide',
      'SnookerSeat',
      'SnookerStatus',
      'SnookerBallOn',
      'CompetitionsRules',
    ]),
  );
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
    return (
      type !== 'object' ||
      Object.keys(properties).length > 0 ||
      ['AwardRetiredData', 'TeamScoreSupersededData'].includes(name)
    );
  };
  const referred = [...JSON.stringify(served).matchAll(/#\/components\/schemas\/(\w+)/g)].map(
    ([, name]) => name,
  );
  expect(referred.filter((name) => !hasFields(name))).toEqual([]);

  const untyped = operations.filter(({ responses: { 200: ok, default: refused } }) => {
    const answer =
      ok.content['application/json']?.schema.$ref ??
      ok.content['text/calendar'] ??
      ok.content['text/csv'] ??
      ok.content['text/plain'] ??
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

import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import http from 'node:http';
import { ADMIN_KEY, Scorebook } from '../support/scorebook';
import RELEASED_ROLES from './released-roles.json';

const CALLERS = ['stranger', 'public', 'member', 'viewer', 'scorer', 'admin'] as const;
type Caller = (typeof CALLERS)[number];

const reads = (routes: string) => routes.split(/\s+/).map((route) => `GET ${route}`);

/**
 * Each route under the least caller who may use it. `public` has no key, on a server with public read. What is opened
 * beyond admins is said again here, so that it is never opened by a slip. Commands go under the role that they
 * declare, and any other route that the server has is for admins.
 */
const OPEN_TO: Record<Caller, string[]> = {
  stranger: reads('/health'),
  public: reads(`/v1/snooker/frames /v1/snooker/frames/{id} /v1/snooker/frames/{id}/replay
    /v1/snooker/matches /v1/snooker/matches/{id}
    /v1/bowling/games /v1/bowling/games/{id} /v1/bowling/games/{id}/replay /v1/bowling/games/{id}/result
    /v1/players /v1/players/{player} /v1/players/{player}/bowling /v1/players/{player}/head-to-head
    /v1/reports/bowling /v1/reports/snooker /v1/reports/awards /v1/results /v1/live /v1/changes /v1/me
    /v1/audit/key /v1/audit/signed-checkpoint /v1/audit/proof /v1/audit/consistency
    /v1/awards /v1/seasons /v1/seasons/{season} /v1/fixtures/{id} /v1/competitions /v1/competitions/{id}
    /v1/competitions/{id}/standings /v1/competitions/{id}/positions /v1/competitions/{id}/fixtures
    /v1/competitions/{id}/players /v1/competitions/{id}/players/{player}/handicap
    /v1/competitions/{id}/entrants/{entrant}/points /v1/competitions/{id}/calendar.ics
    /v1/fixtures /v1/players/{player}/calendar.ics /v1/players/{player}/overview`),
  member: ['POST /v1/commands'],
  viewer: reads(
    '/v1/events /v1/events/stream /v1/audit/checkpoint /v1/audit/log /v1/groups /v1/inbox /v1/competitions/{id}/sheet',
  ),
  scorer: reads('/v1/imports'),
  admin: [],
};
/** A viewer or a scorer stands for no player, so has none of these. */
const FOR_CAPTAINS = ['ConfirmCard', 'DisputeCard', 'SubmitCard'];
const everyRoute = () => Object.values(OPEN_TO).flat();

/** These hold no record, and are open to all. */
const PAGE =
  /^GET \/(openapi\.json|docs(\/.*)?|assets\/.*|service-worker\.js|start|enter|import|admin|awards|seasons|fixtures\/\{id\}(\/card)?|competitions\/\{id\}\/captains|audit|sign-in|me|inbox|(frames|matches|games|players|competitions)(\/\{id\})?)?$/;

const routed = new Set<string>();
let commands: { name: string; role: Caller }[];
const keys: Partial<Record<Caller, string>> = { admin: ADMIN_KEY };
let closed: Scorebook;
let open: Scorebook;

beforeAll(async () => {
  const listRoutes = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url }) => {
      for (const each of [method].flat())
        routed.add(`${each.replace('HEAD', 'GET')} ${url.replace(/:(\w+)/g, '{$1}')}`);
    });
  subscribe('fastify.initialization', listRoutes);
  closed = await Scorebook.serving();
  unsubscribe('fastify.initialization', listRoutes);
  open = new Scorebook(closed.databaseUrl, { SCOREBOOK_PUBLIC_READ: 'true' });
  await open.start();
  await closed.send('RegisterPlayer', { name: 'Mo' });
  keys.member = (await closed.output('keys', 'create', '--role', 'member', '--player', 'Mo')).trim();
  keys.viewer = await closed.createKey('screen', 'viewer');
  keys.scorer = await closed.createKey('table-1', 'scorer');

  commands = JSON.parse(await closed.output('send', '--list', '--format', 'json'));
  for (const { name, role } of commands) OPEN_TO[role].push(`POST /v1/commands/${name}`);
  const unlisted = [...routed].filter((route) => !PAGE.test(route) && !everyRoute().includes(route));
  OPEN_TO.admin.push(...unlisted.filter((route) => route !== 'POST /v1/commands/{name}'));
});
afterAll(() => Promise.all([closed.stop(), open.stop()]));

/** 401, 403 or `admitted`. A command's body is empty, so nothing is written. */
async function outcomeOf(route: string, book: Scorebook, key?: string) {
  const [method, pattern] = route.split(' ');
  const response = await fetch(book.url + pattern.replace(/\{\w+\}/g, crypto.randomUUID()), {
    method,
    headers: key ? { authorization: `Bearer ${key}` } : {},
    body: method === 'POST' ? '{}' : undefined,
  });
  await response.body?.cancel();
  return [200, 400, 404].includes(response.status) ? 'admitted' : response.status;
}

it('describes every route but the pages, and who may use it, in the OpenAPI document', async () => {
  const { paths } = await closed.get('/openapi.json');
  const described = Object.entries(paths).flatMap(([route, operations]) =>
    Object.entries(operations).map(([method, { security }]) => [
      `${method.toUpperCase()} ${route}`,
      security,
    ]),
  );
  expect(Object.fromEntries(described)).toEqual({
    ...Object.fromEntries(everyRoute().map((route) => [route, [{ key: [] }]])),
    ...Object.fromEntries(OPEN_TO.public.map((route) => [route, [{ key: [] }, {}]])),
    'GET /health': undefined,
  });
});

it('has each route that is listed here', () => {
  const listed = everyRoute().map((route) => route.replace(/commands\/\w+/, 'commands/{name}'));
  expect(listed.filter((route) => !routed.has(route))).toEqual([]);
});

it('keeps for each command the role that a release gave it', () => {
  const now = Object.fromEntries(commands.map(({ name, role }) => [name, role]));
  expect(now).toMatchObject(RELEASED_ROLES);
});

describe.each(CALLERS)('a route open to %s and above', (least) => {
  it.each(CALLERS)('answers %s accordingly', async (caller) => {
    const routes = OPEN_TO[least].flatMap((route) =>
      route.startsWith('GET') ? [route, route.replace('GET', 'HEAD')] : route,
    );
    const key = keys[caller];
    const isShutOut = (route) =>
      ['viewer', 'scorer'].includes(caller) && FOR_CAPTAINS.includes(route.split('/').at(-1));
    const expected = (route) =>
      CALLERS.indexOf(caller) >= CALLERS.indexOf(least) && !isShutOut(route) ? 'admitted' : key ? 403 : 401;
    for (const book of key ? [closed, open] : [caller === 'public' ? open : closed]) {
      for (const route of routes)
        expect([route, await outcomeOf(route, book, key)]).toEqual([route, expected(route)]);
    }
  });
});

it("closes to a member all that the description has, but a visitor's reading and a captain's three commands", async () => {
  const admitted: string[] = [];
  for (const [route, operations] of Object.entries((await closed.get('/openapi.json')).paths)) {
    for (const [method, { security = [{}] }] of Object.entries(operations)) {
      const isPublic = security.some((each) => !each.key);
      const outcome = await outcomeOf(`${method.toUpperCase()} ${route}`, closed, keys.member);
      if (isPublic || outcome !== 'admitted')
        expect([route, outcome]).toEqual([route, isPublic ? 'admitted' : 403]);
      else admitted.push(route);
    }
  }
  expect(admitted.sort()).toEqual(['/v1/commands', ...FOR_CAPTAINS.map((name) => `/v1/commands/${name}`)]);
  for (const { name: type } of commands) {
    const { status } = await closed.request('POST', '/v1/commands', {
      body: { commands: [{ type }] },
      key: keys.member,
    });
    expect([type, status]).toEqual([type, FOR_CAPTAINS.includes(type) ? 400 : 403]);
  }
});

it.each(['multipart/form-data; boundary=x', 'application/json'])(
  'refuses an upload of %s before it is sent',
  async (type) => {
    const headers = {
      authorization: `Bearer ${keys.member}`,
      'content-type': type,
      'content-length': 5_000_000,
    };
    const request = http.request(`${closed.url}/v1/commands/ImportResultSheet`, { method: 'POST', headers });
    request.on('error', () => undefined).flushHeaders();
    const [response] = await once(request, 'response');
    request.destroy();
    expect(response.statusCode).toBe(403);
  },
);

it('refuses a wrong key even where none is needed to read', async () => {
  for (const route of everyRoute().filter((each) => each !== 'GET /health'))
    expect([route, await outcomeOf(route, open, `sb_${'x'.repeat(43)}`)]).toEqual([route, 401]);
});

it('is closed under every spelling of an address', async () => {
  for (const route of ['/v1/events/', '/v1/%65vents', '/%761/events', '/v1/events?x=/health'])
    expect([route, await outcomeOf(`GET ${route}`, open)]).toEqual([route, 401]);
});

it('serves the description and its browser without a key', async () => {
  for (const route of ['/openapi.json', '/docs', '/docs/start.js', '/docs/swagger-ui.css'])
    expect([route, (await closed.request('GET', route, { key: null })).status]).toEqual([route, 200]);
});

it("keeps an admin's commands from a scorer's batch", async () => {
  for (const { name: type } of commands.filter(({ role }) => role === 'admin')) {
    const body = { commands: [{ type: 'RegisterPlayer', name: 'Ann' }, { type }] };
    const answer = await closed.request('POST', '/v1/commands', { body, key: keys.scorer });
    expect([type, answer.body]).toMatchObject([type, { status: 403, code: 'forbidden', index: 1 }]);
  }
  expect(await closed.head()).toBe(1);
});

it.each([
  ['ImportGameFile', 'Game_1_2024_11_15', `Ann${',10'.repeat(12)}`],
  ['ImportResultSheet', 'league.csv', 'Date,Home,Away,Frames\n2024-11-05,Ann,Bob,72-31'],
])('lets only an admin replace with %s', async (command, fileName, content) => {
  const body = { fileName, content, replace: true, reason: 'Mistyped' };
  expect((await closed.attempt(command, body, { key: keys.scorer })).status).toBe(403);
  expect((await closed.attempt(command, body)).status).toBe(200);
});

it("shows a visitor or a member a frame's replay without reasons or the names of keys", async () => {
  const { frame } = await open.send('StartFrame', { players: ['Ann', 'Bob'] });
  const remark = { frameId: frame.id, reason: 'A private remark' };
  await open.send('CallFoul', { ...remark, points: 4 }, { key: keys.scorer });
  await open.send('RestartFrame', remark, { key: keys.scorer });
  await open.send('AwardFrame', { ...remark, player: 'Bob' }, { key: keys.scorer });
  const route = `/v1/snooker/frames/${frame.id}/replay`;
  const told = { recordedBy: 'table-1', text: expect.stringContaining(remark.reason) };
  expect((await open.get(route, { key: keys.viewer })).steps).toMatchObject([told, told, told]);
  for (const key of [null, keys.member])
    expect(JSON.stringify(await open.get(route, { key }))).not.toMatch(/private remark|table-1/);
});

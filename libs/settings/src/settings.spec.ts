import path from 'node:path';
import { Settings, SetupError } from './settings';

const DEFAULTS = {
  databaseUrl: undefined,
  port: 3000,
  host: '127.0.0.1',
  adminKey: undefined,
  publicRead: false,
  rateLimit: 6000,
  corsOrigins: [],
  logLevel: 'info',
};

describe('settings', () => {
  it('serve only this computer, and only with a key, by default', () => {
    expect(new Settings({})).toMatchObject(DEFAULTS);
    expect(path.basename(new Settings({}).dataFolder)).toBe('scorebook');
  });

  it('take an empty variable as unset', () => {
    expect(
      new Settings({ DATABASE_URL: '', PORT: ' ', SCOREBOOK_ADMIN_KEY: '', SCOREBOOK_PUBLIC_READ: '' }),
    ).toMatchObject(DEFAULTS);
  });

  it.each([
    [
      'DATABASE_URL',
      'postgres://club@db.example/scores',
      { databaseUrl: 'postgres://club@db.example/scores' },
    ],
    ['SCOREBOOK_DATA_DIR', 'club', { dataFolder: path.resolve('club') }],
    ['PORT', '0', { port: 0 }],
    ['PORT', ' 65535 ', { port: 65_535 }],
    ['SCOREBOOK_ADMIN_KEY', 'k'.repeat(24), { adminKey: 'k'.repeat(24) }],
    ['SCOREBOOK_PUBLIC_READ', 'TRUE', { publicRead: true }],
    ['SCOREBOOK_RATE_LIMIT', '0', { rateLimit: 0 }],
    [
      'SCOREBOOK_CORS_ORIGINS',
      'https://club.example/, http://bar.example:8080',
      { corsOrigins: ['https://club.example', 'http://bar.example:8080'] },
    ],
    ['LOG_LEVEL', 'Debug', { logLevel: 'debug' }],
  ])('read %s=%s', (name, value, expected) => {
    expect(new Settings({ [name]: value })).toMatchObject(expected);
  });

  it("put the calendar in the club's zone", () => {
    const todayIn = (zone: string) => new Settings({ SCOREBOOK_TIME_ZONE: zone }).calendar.today();
    // These two are 25 hours apart, so never on the same day.
    expect(todayIn('Pacific/Kiritimati')).not.toBe(todayIn('Pacific/Pago_Pago'));
  });

  it.each([
    ['DATABASE_URL', 'mysql://club:secret@db.example/scores'],
    ['PORT', '65536'],
    ['PORT', '80.5'],
    ['SCOREBOOK_ADMIN_KEY', 'k'.repeat(23)],
    ['SCOREBOOK_ADMIN_KEY', 'a key that is long but has spaces'],
    ['SCOREBOOK_PUBLIC_READ', 'yes'],
    ['SCOREBOOK_TIME_ZONE', 'Europe/Crucible'],
    ['SCOREBOOK_RATE_LIMIT', '-1'],
    ['SCOREBOOK_CORS_ORIGINS', '*'],
    ['SCOREBOOK_CORS_ORIGINS', 'https://club.example/scores'],
    ['LOG_LEVEL', 'loud'],
  ])('refuse %s=%s, naming the variable but not its value', (name, value) => {
    const start = () => new Settings({ [name]: value });
    expect(start).toThrow(SetupError);
    expect(start).toThrow(`${name} must be `);
    expect(start).not.toThrow(value);
  });
});

it.each([
  'league.example',
  'ftp://league.example',
  'https://league.example/scores',
  'https://a:b@league.example',
])('refuses the public address %s', (address) =>
  expect(() => new Settings({ SCOREBOOK_PUBLIC_URL: address })).toThrow('SCOREBOOK_PUBLIC_URL must be'),
);

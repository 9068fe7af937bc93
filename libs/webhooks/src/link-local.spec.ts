import { LinkLocal, hasLinkLocalHost, refusingLinkLocal } from './link-local';

it.each([
  ['http://169.254.7.7/', true],
  ['https://club:word@169.254.0.1:8443/hook', true],
  ['http://0xa9fe0707/', true],
  ['http://[::ffff:169.254.7.7]/', true],
  ['http://[FE80::1]/', true],
  ['http://[febf::1]/', true],
  ['http://169.255.0.1/', false],
  ['http://192.168.1.20/', false],
  ['http://[::1]/', false],
  ['https://club.example/169.254.7.7', false],
])('%s is link-local: %s', (url, expected) => expect(hasLinkLocalHost(url)).toBe(expected));

it.each([
  ['169.254.7.7', true],
  [[{ address: '192.168.1.20' }, { address: 'fe80::1' }], true],
  [[{ address: '192.168.1.20' }], false],
])('refuses a name that stands for %j: %s', (answer, expected) => {
  const found = jest.fn();
  refusingLinkLocal((_host, _options, done) => done(null, answer))('club.example', {}, found);
  expect(found.mock.calls).toEqual([[expected ? expect.any(LinkLocal) : null, answer, undefined]]);
});

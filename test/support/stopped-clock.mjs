import fs from 'node:fs';

// Loaded into a server by clock.ts: the time is whatever a file says.
const now = () => Number(fs.readFileSync(process.env.TEST_CLOCK_FILE ?? '', 'utf8'));

globalThis.Date = new Proxy(Date, {
  construct: (RealDate, args) => Reflect.construct(RealDate, args.length > 0 ? args : [now()]),
  get: (RealDate, name) => (name === 'now' ? now : Reflect.get(RealDate, name)),
});

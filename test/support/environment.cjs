// Jest gives each test file a sandbox, in which Nest and Prisma would be loaded afresh. This file is outside it, so
// a worker loads the program once, and every server and subcommand of its tests runs on that.
const { Readable, Writable } = require('node:stream');
const { TestEnvironment } = require('jest-environment-node');

let isBusy = false;

/** Gives `process` these properties, and a function that puts its own back. */
function standIn(properties) {
  const own = Object.keys(properties).map((name) => [name, Object.getOwnPropertyDescriptor(process, name)]);
  for (const [name, value] of Object.entries(properties))
    Object.defineProperty(process, name, { value, configurable: true });
  return () => Object.defineProperties(process, Object.fromEntries(own));
}

const program = {
  isBusy: () => isBusy,

  serve(environment, port, write) {
    return require('../../dist/apps/api/src').startServer({ environment }, { port, logTo: { write } });
  },

  async run(args, { env, cwd = process.cwd(), onOutput }) {
    if (isBusy) throw new Error('A subcommand has the process to itself, and another is still running.');
    isBusy = true;
    const streamFor = (name) =>
      new Writable({
        write(bytes, _encoding, done) {
          onOutput(name, String(bytes));
          done();
        },
      });
    const [folder, { exitCode }] = [process.cwd(), process];
    const restore = standIn({
      env,
      stdin: Readable.from([]),
      stdout: streamFor('stdout'),
      stderr: streamFor('stderr'),
    });
    try {
      process.chdir(cwd);
      process.exitCode = 0;
      await require('../../dist/apps/cli/src/program').run([...args]);
      return process.exitCode;
    } finally {
      restore();
      process.chdir(folder);
      process.exitCode = exitCode;
      isBusy = false;
    }
  },
};

module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.loadedProgram = program;
  }
};

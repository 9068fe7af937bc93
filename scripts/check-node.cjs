// Loaded before anything that an unsupported Node could not run, so it keeps to old syntax.
const { engines } = require('../package.json');

const [major, minor] = process.versions.node.split('.').map(Number);

// No package is installed yet to read the range, whose parts are like ^22.12 or >=24.
const isSupported = engines.node.split(' || ').some((part) => {
  const [oldestMajor, oldestMinor = 0] = part.replace(/^\D+/, '').split('.').map(Number);
  return major === oldestMajor ? minor >= oldestMinor : major > oldestMajor && part.startsWith('>=');
});

if (!isSupported) {
  console.error(
    `Scorebook needs Node.js ${engines.node}, and this is ${process.versions.node}. See https://nodejs.org/.`,
  );
  process.exit(1);
}

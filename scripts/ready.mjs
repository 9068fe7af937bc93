// Node is checked before any file loads that an old one could not parse, so this and its importers keep to old syntax.
import { readFileSync } from 'fs';

/** Resolves once the checkout is installed and built. */
export function ready() {
  const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  const oldest = engines.node.replace('>=', '');
  const [major, minor] = process.versions.node.split('.').map(Number);
  const [oldestMajor, oldestMinor] = oldest.split('.').map(Number);
  if (major < oldestMajor || (major === oldestMajor && minor < oldestMinor)) {
    console.error(
      `Scorebook needs Node.js ${oldest} or later, and this is ${process.version}. See https://nodejs.org/.`,
    );
    process.exit(1);
  }
  return import('./setup/set-up.mjs').then(({ setUp }) => setUp());
}

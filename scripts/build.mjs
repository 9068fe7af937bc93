import { ready } from './ready.mjs';

// Left to itself, npm links its temporary clone into place while still unpacking there, and then deletes it.
const inTemporaryClone = /\/_cacache\/tmp\/git-clone/.test(import.meta.url);
const { npm_config_global, npm_config_install_links } = process.env;
if (inTemporaryClone && npm_config_global === 'true' && npm_config_install_links !== 'true') {
  console.error('To install Scorebook from Git, run: npm install --global --install-links URL');
  process.exit(1);
}

ready(process.argv[2]);

import './styles/index.css';
import { render } from 'preact';
import { LocationProvider } from 'preact-iso/router';
import { followChanges } from './live/changes';
import { keepAppOffline } from './offline/register';
import { caller, openSession } from './session/caller';
import { App } from './shell/app';
import { ignoreDoubleTap } from './shell/double-taps';
import { isEmbedded, openLinkOutside } from './shell/embedding';
import { pressShortcut } from './shell/shortcuts';
import { taps } from './taps/queue';
import { keepWatch } from './witness/watch';

void openSession();
void followChanges();
// It starts by itself, and a visitor has nothing to send.
taps.subscribe(({ length }) => length > 0 && void import('./taps/outbox').catch(console.error));
keepAppOffline();
if (isEmbedded) addEventListener('click', openLinkOutside, { capture: true });
else keepWatch(() => typeof caller.peek() !== 'string');
addEventListener('keydown', pressShortcut);
addEventListener('click', ignoreDoubleTap, { capture: true });

render(
  <LocationProvider>
    <App />
  </LocationProvider>,
  document.getElementById('app') ?? document.body,
);

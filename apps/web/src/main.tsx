import './styles/index.css';
import { render } from 'preact';
import { LocationProvider } from 'preact-iso/router';
import { openSession } from './session/caller';
import { App } from './shell/app';
import { pressShortcut } from './shell/shortcuts';
import { startCourier } from './taps/courier';

void openSession();
startCourier();
addEventListener('keydown', pressShortcut);

render(
  <LocationProvider>
    <App />
  </LocationProvider>,
  document.getElementById('app') ?? document.body,
);

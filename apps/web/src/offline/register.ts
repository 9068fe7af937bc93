import { isCutOff } from '../live/changes';
import { taps } from '../taps/queue';

/** Browsers allow a service worker only over HTTPS or on localhost. Elsewhere, a reload can only be warned of. */
export function keepAppOffline(): void {
  if (isSecureContext && 'serviceWorker' in navigator)
    navigator.serviceWorker.register('/service-worker.js').catch(console.error);
  else
    addEventListener('beforeunload', (event) => {
      if (isCutOff.peek() && taps.peek().length > 0) event.preventDefault();
    });
}

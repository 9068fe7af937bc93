import { isEmbedded } from '../shell/embedding';
import { taps } from '../taps/queue';
import { canKeepApp, seemsOffline } from './connection';

/** Where the app cannot be kept, a reload that would take away a pad or hold up its taps is asked about first. */
export function keepAppOffline(): void {
  if (isEmbedded) return;
  if (canKeepApp) navigator.serviceWorker.register('/service-worker.js').catch(console.error);
  else
    addEventListener('beforeunload', (event) => {
      if (seemsOffline() && (taps.peek().length > 0 || document.querySelector('.pad')))
        event.preventDefault();
    });
}

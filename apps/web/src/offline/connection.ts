import { isCutOff } from '../live/changes';
import { isSlow } from '../taps/queue';

/** Taps notice a dead link sooner than the stream of changes does. */
export const seemsOffline = () => isCutOff.value || isSlow.value;

/** Browsers allow a service worker only over HTTPS or on localhost. */
export const canKeepApp = isSecureContext && 'serviceWorker' in navigator;

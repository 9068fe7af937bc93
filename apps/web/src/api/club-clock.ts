/** The Date header is in whole seconds and a little late, so only a plainly wrong clock is corrected. */
const TOLERANCE_MS = 15_000;

let driftMs = 0;

export function setClockBy(response: Response): void {
  const drift = Date.parse(response.headers.get('date') ?? '') - Date.now();
  if (!Number.isNaN(drift)) driftMs = Math.abs(drift) > TOLERANCE_MS ? drift : 0;
}

/** The server's time, whatever this device believes. */
export const clubTime = () => Date.now() + driftMs;

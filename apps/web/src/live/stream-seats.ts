import { v4 as newId } from 'uuid';
import { shelf } from '../session/shelf';

/** A browser allows six connections to a server, over all its windows. Streams must leave some for taps. */
const SEATS = 3;
const LAPSE_MS = 10_000;

function seatsTaken(): number {
  for (const seat of shelf.namesFrom('seat.'))
    if (Math.abs(Date.now() - Number(shelf.get(seat))) > LAPSE_MS) shelf.remove(seat);
  return shelf.namesFrom('seat.').length;
}

/** Gives the way to leave it, or nothing if all are taken. */
export async function takeSeat(): Promise<(() => void) | undefined> {
  if (seatsTaken() >= SEATS) return undefined;
  const seat = `seat.${newId()}`;
  const hold = () => shelf.put(seat, String(Date.now()));
  const holding = setInterval(hold, LAPSE_MS / 4);
  const leave = () => {
    clearInterval(holding);
    shelf.remove(seat);
    removeEventListener('pagehide', leave);
  };
  hold();
  addEventListener('pagehide', leave);
  // Windows that open together see each other's claims only after a moment.
  await new Promise((resolve) => setTimeout(resolve, 100));
  if (seatsTaken() <= SEATS) return leave;
  leave();
  return undefined;
}

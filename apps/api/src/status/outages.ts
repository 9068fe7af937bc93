import { Refusal } from '@scorebook/refusal';

const SEND_AGAIN = 'a command with the same idempotency key is recorded only once.';

/** For each way in which the database can be out of use, the line in the log and the answer. */
export const OUTAGES = {
  unavailable: {
    logged: 'The database is unavailable',
    refusal: () =>
      Refusal.unavailable(
        'database-unavailable',
        `The database cannot be reached, or is read-only. Send the request again; ${SEND_AGAIN}`,
      ),
  },
  'disk-full': {
    logged: "The database's disk is full",
    refusal: () =>
      Refusal.unavailable(
        'disk-full',
        `The database's disk is full. Make room on it, and send the request again; ${SEND_AGAIN}`,
      ),
  },
};

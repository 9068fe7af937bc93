/** Connection faults, exhausted resources, shutdowns, a lock or session timed out, a read-only standby, no database. */
const SQL_STATE = /^(08|53|57P|58|55P03$|25P03$|25006$|3D000$)/;
const SOCKET = /^(ECONN|EPIPE$|ETIMEDOUT$|ENOTFOUND$|EAI_AGAIN$|E(HOST|NET)UNREACH$)/;
const PRISMA = /^P(1001|1002|1003|1008|1017|2024|2037)$/;
/** pg gives these no code. */
const TIMEOUT = /^(timeout exceeded when|timeout expired|Query read timeout)/;
const LOST = /^(Connection terminated|Client (has encountered|was closed))/;
/** A Unix socket fails with the codes of a file, such as ENOENT. Prisma puts lines of its own first. */
const NO_SOCKET = /^connect E[A-Z]+ /m;
const DISK_FULL = '53100';

/** Whether the database could not be used just now, so that the same request may succeed later. */
export function isOutage(error: unknown): boolean {
  return causesOf(error).some(
    ({ code, message }) =>
      [SQL_STATE, SOCKET, PRISMA].some((kind) => kind.test(code)) ||
      [TIMEOUT, LOST, NO_SOCKET].some((kind) => kind.test(message)),
  );
}

/** The one outage that waiting does not mend. */
export function isDiskFull(error: unknown): boolean {
  return causesOf(error).some(({ code }) => code === DISK_FULL);
}

export function isTimeout(error: unknown): boolean {
  return causesOf(error).some(({ message }) => TIMEOUT.test(message));
}

interface Cause {
  code: string;
  message: string;
}

/** The error and those that it wraps. Prisma keeps PostgreSQL's own two levels down. */
function causesOf(error: unknown): Cause[] {
  if (typeof error !== 'object' || error === null) return [];
  const {
    code = '',
    originalCode = code,
    message = '',
    cause,
    meta,
  } = error as Partial<Cause> & {
    originalCode?: string;
    cause?: unknown;
    meta?: { driverAdapterError?: unknown };
  };
  return [{ code: originalCode, message }, ...causesOf(cause), ...causesOf(meta?.driverAdapterError)];
}

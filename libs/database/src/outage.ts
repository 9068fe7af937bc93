/** Connection faults, exhausted resources, shutdowns, a lock or session timed out, a read-only standby. */
const SQL_STATE = /^(08|53|57P|58|55P03$|25P03$|25006$)/;
const SOCKET = /^(ECONN|EPIPE$|ETIMEDOUT$|ENOTFOUND$|EAI_AGAIN$|E(HOST|NET)UNREACH$)/;
const PRISMA = /^P(1001|1002|1008|1017|2024|2037)$/;
/** pg gives these no code. */
const MESSAGE =
  /^(Connection terminated|timeout exceeded when|timeout expired|Query read timeout|Client (has encountered|was closed))/;

/** Whether the database could not be used just now, so that the same request may succeed later. */
export function isOutage(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const { code, originalCode, message, cause, meta } = error as Record<string, unknown>;
  const codes = [code, originalCode].filter((each) => typeof each === 'string');
  return (
    codes.some((each) => SQL_STATE.test(each) || SOCKET.test(each) || PRISMA.test(each)) ||
    (typeof message === 'string' && MESSAGE.test(message)) ||
    isOutage(cause) ||
    isOutage((meta as { driverAdapterError?: unknown } | undefined)?.driverAdapterError)
  );
}

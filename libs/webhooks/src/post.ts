import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { Webhook as Signer } from 'standardwebhooks';
import { LinkLocal, hasLinkLocalHost, refusingLinkLocal } from './link-local';

const PATIENCE_MS = 30_000;
const GONE = 410;

export interface Message {
  id: string;
  body: Buffer;
}

export interface Failure {
  /** In words that hold nothing of the URL or the reply. */
  reason: string;
  /** How long the receiver asked to be left alone. */
  waitMs?: number;
  /** The receiver wants no more. */
  isGone?: boolean;
}

/** Signs and sends a message. Gives nothing if it was taken. */
export async function post(
  { url, secret }: { url: string; secret: string },
  { id, body }: Message,
  stopped: AbortSignal,
): Promise<Failure | undefined> {
  const now = new Date();
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Scorebook',
    'webhook-id': id,
    'webhook-timestamp': Math.floor(now.getTime() / 1000),
    'webhook-signature': new Signer(secret).sign(id, now, body),
  };
  let timer;
  try {
    if (hasLinkLocalHost(url)) throw new LinkLocal();
    // Unlike fetch, this takes a URL with a password or with any port, and follows no redirect.
    const request = (/^https/i.test(url) ? https : http).request(url, {
      method: 'POST',
      headers,
      signal: stopped,
      lookup: refusingLinkLocal(),
    });
    const reply = new Promise<IncomingMessage>((resolve, reject) => {
      request.on('response', resolve).on('error', reject).on('close', reject).end(body);
      timer = setTimeout(() => request.destroy(new Silence()), PATIENCE_MS);
    });
    return failureIn(discarded(await reply));
  } catch (error) {
    stopped.throwIfAborted();
    return { reason: whyUnanswered(error) };
  } finally {
    clearTimeout(timer);
  }
}

class Silence extends Error {}

function failureIn({ statusCode: status = 0, headers }: IncomingMessage): Failure | undefined {
  if (status >= 200 && status < 300) return undefined;
  if (status === GONE)
    return { reason: `The receiver answered ${GONE}, so the webhook is paused.`, isGone: true };
  return {
    reason: `The receiver answered ${status}${status >= 300 && status < 400 ? '; redirects are not followed' : ''}.`,
    waitMs: waitAskedIn(headers['retry-after']),
  };
}

/** Retry-After is a number of seconds, or a time. */
function waitAskedIn(header = ''): number | undefined {
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return ms > 0 ? ms : undefined;
}

function whyUnanswered(error: unknown): string {
  if (error instanceof LinkLocal) return 'The address is link-local, so nothing is sent to it.';
  if (error instanceof Silence) return `The receiver did not answer within ${PATIENCE_MS / 1000} seconds.`;
  return `The receiver could not be reached (${(error as NodeJS.ErrnoException | undefined)?.code ?? 'no reply'}).`;
}

/** The connection is used again if the body came with the headers. One that is still coming is not waited for. */
function discarded(reply: IncomingMessage): IncomingMessage {
  setImmediate(() => reply.complete || reply.destroy());
  return reply.on('error', () => undefined).resume();
}

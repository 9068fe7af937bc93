import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { Webhook as Signer } from 'standardwebhooks';

export const PATIENCE_MS = 10_000;

export interface Message {
  id: string;
  body: Buffer;
}

/** Signs and sends a message. Gives the reason if it was not taken, in words that hold nothing of the URL or the reply. */
export async function post(
  { url, secret }: { url: string; secret: string },
  { id, body }: Message,
  stopped: AbortSignal,
): Promise<string | undefined> {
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
    // Unlike fetch, this takes a URL with a password or with any port, and follows no redirect.
    const request = (/^https/i.test(url) ? https : http).request(url, {
      method: 'POST',
      headers,
      signal: stopped,
    });
    const reply = new Promise<IncomingMessage>((resolve, reject) => {
      request.on('response', resolve).on('error', reject).on('close', reject).end(body);
      timer = setTimeout(() => request.destroy(new Silence()), PATIENCE_MS);
    });
    const status = discarded(await reply).statusCode ?? 0;
    if (status >= 200 && status < 300) return undefined;
    return `The receiver answered ${status}${status >= 300 && status < 400 ? '; redirects are not followed' : ''}.`;
  } catch (error) {
    stopped.throwIfAborted();
    if (error instanceof Silence) return `The receiver did not answer within ${PATIENCE_MS / 1000} seconds.`;
    return `The receiver could not be reached (${(error as NodeJS.ErrnoException | undefined)?.code ?? 'no reply'}).`;
  } finally {
    clearTimeout(timer);
  }
}

class Silence extends Error {}

/** The connection is used again if the body came with the headers. One that is still coming is not waited for. */
function discarded(reply: IncomingMessage): IncomingMessage {
  setImmediate(() => reply.complete || reply.destroy());
  return reply.on('error', () => undefined).resume();
}

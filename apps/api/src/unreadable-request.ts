import { maxHeaderSize } from 'node:http';
import type { Socket } from 'node:net';
import { Refusal } from '@scorebook/refusal';

/** For what Node.js turns away before there is a request to reply to. */
export function refuseUnreadable({ code }: NodeJS.ErrnoException, socket: Socket): void {
  if (socket.writable && code !== 'ECONNRESET') {
    const problem = refusalFor(code).asProblem();
    const body = JSON.stringify(problem);
    const head = [
      `HTTP/1.1 ${problem.status} ${problem.title}`,
      'Content-Type: application/problem+json',
      `Content-Length: ${Buffer.byteLength(body)}`,
      'Connection: close',
    ];
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  }
  socket.destroy();
}

function refusalFor(code: string | undefined): Refusal {
  if (code === 'HPE_HEADER_OVERFLOW') {
    const detail = `A request's address and headers may be at most ${maxHeaderSize / 1024} KB together.`;
    return new Refusal(431, 'limit-exceeded', detail);
  }
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT')
    return new Refusal(408, 'request-timeout', 'The request took too long to arrive. Send it again.');
  return Refusal.malformed({ field: '', message: 'The request is not valid HTTP.' });
}

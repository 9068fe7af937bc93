import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import type { CommandType } from '@scorebook/event-store';
import { fromText } from '@scorebook/fields';
import { LIMITS, MEGABYTE, Refusal } from '@scorebook/refusal';
import { fieldsOfUpload } from './upload';

const JSON_BODY = { noun: 'A JSON body', bytes: LIMITS.jsonBytes };
/** For a form's other parts. A file's reader checks its true size. */
const FORM_BYTES = 64 * 1024;

/** Every body but an upload is JSON, since `curl -d` and many devices label theirs as something else. */
export async function readBody(request: IncomingMessage, type?: CommandType): Promise<unknown> {
  const file = type?.about.file;
  const limit = file ?? JSON_BODY;
  const contentType = request.headers['content-type'] ?? '';
  if (!/^multipart\/form-data/i.test(contentType)) {
    // Escaping makes a large file larger.
    return jsonIn(await bytesOf(request, limit, limit.bytes > JSON_BODY.bytes ? limit.bytes : 0));
  }
  if (!file) throw malformed(`${type?.name ?? 'A batch'} takes a JSON body, not a form.`);
  return fromText(type, await fieldsOfUpload(contentType, await bytesOf(request, limit, FORM_BYTES)));
}

/** What comes past the limit is read and dropped: hanging up would keep the sender from seeing the refusal. */
function bytesOf(
  request: IncomingMessage,
  { noun, bytes }: typeof JSON_BODY,
  allowance: number,
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let room = bytes + allowance;
    const refuse = () => {
      request.off('data', take).resume();
      chunks.length = 0;
      reject(Refusal.tooLarge(`${noun} may be at most ${bytes / MEGABYTE} MB.`));
    };
    const take = (chunk: Buffer) => {
      if ((room -= chunk.length) < 0) refuse();
      else chunks.push(chunk);
    };
    const cutOff = () => reject(malformed('The body was cut off.'));
    if (request.destroyed) cutOff();
    else if (Number(request.headers['content-length']) > room) refuse();
    else
      request
        .on('data', take)
        .on('error', cutOff)
        .on('end', () => resolve(Buffer.concat(chunks)));
  });
}

function jsonIn(bytes: Buffer): unknown {
  if (!isUtf8(bytes)) throw malformed('The body must be JSON in UTF-8.');
  try {
    return JSON.parse(bytes.toString().replace(/^\uFEFF/, ''));
  } catch (error) {
    throw malformed(`The body is not JSON: ${(error as Error).message}.`);
  }
}

const malformed = (message: string) => Refusal.malformed({ field: '', message });

import type {} from '@fastify/multipart';
import type { CommandType } from '@scorebook/event-store';
import { fromText } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import type { FastifyRequest } from 'fastify';
import { bodyTooLarge } from './json';

const MOST_FIELDS = 20;
const LONGEST_FIELD_BYTES = 8_000;

/** A form with the bytes in `file`, as the body that the command would have in JSON. */
export async function readUpload(request: FastifyRequest, type: CommandType): Promise<object> {
  const { file } = type.about;
  if (!file) throw Refusal.malformed({ field: '', message: `${type.name} takes a JSON body, not a form.` });
  const limits = { fileSize: file.bytes, files: 1, fields: MOST_FIELDS, fieldSize: LONGEST_FIELD_BYTES };
  const fields = new Map<string, unknown>();
  let upload: { fileName: string; content: Buffer } | undefined;
  try {
    for await (const part of request.parts({ limits })) {
      if (part.type === 'field') fields.set(part.fieldname, part.value);
      else if (part.fieldname === 'file')
        upload = { fileName: part.filename, content: await part.toBuffer() };
      else break;
    }
  } catch (error) {
    if ((error as { code?: string }).code === 'FST_REQ_FILE_TOO_LARGE') throw bodyTooLarge({ file });
    const message = `The upload must be a whole form with one file (${(error as Error).message}).`;
    throw Refusal.malformed({ field: 'file', message });
  }
  if (!upload)
    throw Refusal.malformed({
      field: 'file',
      message: 'Send the file in the part named file: curl -F file=@…',
    });
  const given = fromText(type, Object.fromEntries(fields));
  return { fileName: upload.fileName, ...given, content: upload.content };
}

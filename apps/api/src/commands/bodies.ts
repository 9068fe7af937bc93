import multipart from '@fastify/multipart';
import { Command, type CommandType, type CommandTypes } from '@scorebook/event-store';
import { fromText } from '@scorebook/fields';
import { LIMITS, MEGABYTE, Refusal } from '@scorebook/refusal';
import type { FastifyInstance, FastifyRequest } from 'fastify';

const ONE_COMMAND = '/v1/commands/:name';
const JSON_BODY = { noun: 'A JSON body', bytes: LIMITS.jsonBytes };
/** For a form's other parts. A file's reader checks its true size. */
const FORM_BYTES = 64 * 1024;
/** Escaping makes a large file larger. */
const ESCAPED = 2;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Every body but an upload is JSON, since `curl -d` and many devices label theirs as something else. */
export async function parseBodies(fastify: FastifyInstance, commands: CommandTypes): Promise<void> {
  const commandIn = ({ routeOptions, params }: FastifyRequest) =>
    routeOptions.url === ONE_COMMAND
      ? commands.byName.get((params as { name: string }).name)?.type
      : undefined;
  const checkLength = (request: FastifyRequest, type: CommandType | undefined, length: number) => {
    const { noun, bytes } = type?.about.file ?? JSON_BODY;
    const most = isForm(request) ? bytes + FORM_BYTES : bytes * (bytes > JSON_BODY.bytes ? ESCAPED : 1);
    if (length > most) throw tooLarge({ noun, bytes });
  };
  // Refused here, the rest of a body is read and dropped. Fastify hangs up, and the sender may miss the refusal.
  fastify.addHook('preParsing', (request, _reply, _payload, done) => {
    const type = commandIn(request);
    if (type && request.author) Command.permit(type, request.author);
    checkLength(request, type, Number(request.headers['content-length']));
    if (!isForm(request)) request.headers['content-type'] = undefined;
    done();
  });
  const options = { parseAs: 'buffer', bodyLimit: LIMITS.resultSheetBytes * ESCAPED } as const;
  fastify.addContentTypeParser<Buffer>('*', options, (request, bytes, done) => {
    try {
      if (!request.headers['content-length']) checkLength(request, commandIn(request), bytes.length);
      done(null, bytes.length > 0 ? JSON.parse(utf8.decode(bytes)) : undefined);
    } catch (error) {
      const message = `The body must be JSON in UTF-8: ${(error as Error).message}.`;
      done(error instanceof Refusal ? error : Refusal.malformed({ field: '', message }));
    }
  });
  await fastify.register(multipart);
}

/** A form with the bytes in `file`, as the fields of an import. */
export async function fieldsOfUpload(request: FastifyRequest, type: CommandType): Promise<object> {
  const { file } = type.about;
  if (!file) throw Refusal.malformed({ field: '', message: `${type.name} takes a JSON body, not a form.` });
  const fields = new Map<string, unknown>();
  const files: { part: string; fileName: string; content: Buffer }[] = [];
  let cutShort: string | undefined;
  try {
    const limits = { fileSize: file.bytes, fieldSize: FORM_BYTES, files: 2, fields: 100 };
    for await (const part of request.parts({ limits })) {
      if (part.type === 'file')
        files.push({ part: part.fieldname, fileName: part.filename, content: await part.toBuffer() });
      else if (part.valueTruncated) cutShort = part.fieldname;
      else fields.set(part.fieldname, part.value);
    }
  } catch (error) {
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError) throw tooLarge(file);
    throw badFile(`The upload must be a whole form (${(error as Error).message}).`);
  }
  if (cutShort !== undefined)
    throw Refusal.tooLarge(
      `A form's field may be at most ${FORM_BYTES / 1024} KB, and ${cutShort} is longer.`,
    );
  const [{ part, fileName, content } = {}] = files;
  if (part !== 'file' || files.length > 1)
    throw badFile('Send one file, in the part named file: curl -F file=@…');
  return fromText(type, { fileName, ...Object.fromEntries(fields), content });
}

export const isForm = ({ headers }: FastifyRequest) =>
  /^multipart\/form-data/i.test(headers['content-type'] ?? '');

const tooLarge = ({ noun, bytes }: typeof JSON_BODY) =>
  Refusal.tooLarge(`${noun} may be at most ${bytes / MEGABYTE} MB.`);

const badFile = (message: string) => Refusal.malformed({ field: 'file', message });

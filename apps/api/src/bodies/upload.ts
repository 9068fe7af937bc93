import { buffer } from 'node:stream/consumers';
import { Busboy } from '@fastify/busboy';
import { Refusal } from '@scorebook/refusal';

interface Form {
  fields: Map<string, string>;
  files: { part: string; fileName: string; content: Promise<Buffer> }[];
}

/** A form with the bytes in `file`, as the fields of an import. */
export async function fieldsOfUpload(contentType: string, bytes: Buffer): Promise<object> {
  const { fields, files } = await formIn(contentType, bytes).catch((error: unknown) => {
    throw badFile(`The upload must be a whole form (${(error as Error).message}).`);
  });
  const [file] = files;
  if (file?.part !== 'file' || files.length > 1)
    throw badFile('Send one file, in the part named file: curl -F file=@…');
  return { fileName: file.fileName, ...Object.fromEntries(fields), content: await file.content };
}

function formIn(contentType: string, bytes: Buffer): Promise<Form> {
  return new Promise((resolve, reject) => {
    const form: Form = { fields: new Map(), files: [] };
    new Busboy({ headers: { 'content-type': contentType } })
      .on('field', (name, value) => form.fields.set(name, value))
      .on('file', (part, stream, fileName) => {
        const content = buffer(stream);
        content.catch(reject);
        form.files.push({ part, fileName, content });
      })
      .on('error', reject)
      .on('finish', () => resolve(form))
      .end(bytes);
  });
}

const badFile = (message: string) => Refusal.malformed({ field: 'file', message });

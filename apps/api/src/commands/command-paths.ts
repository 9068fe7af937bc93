import { type OpenAPIObject, type SchemaObject, getSchemaPath } from '@nestjs/swagger';
import type { CommandType, CommandTypes } from '@scorebook/event-store';
import { schemaOf } from '@scorebook/fields';

/** OpenAPI's path for each command, though one route serves them all. */
export function commandPaths({ byName }: CommandTypes): OpenAPIObject['paths'] {
  return Object.fromEntries(
    [...byName].map(([name, { type, subject }]) => [
      `/v1/commands/${name}`,
      { post: operationOf(type, subject) },
    ]),
  );
}

function operationOf(type: CommandType, subject: string) {
  const { summary, role, answer, example, file } = type.about;
  const json = { schema: { $ref: getSchemaPath(type) }, example };
  const key = { name: 'Idempotency-Key', in: 'header', description: 'The same as commandId.' } as const;
  return {
    operationId: type.name,
    summary,
    description: `Needs the ${role} role.`,
    tags: [subject],
    security: [{ key: [] }],
    parameters: [{ ...key, required: false, schema: { type: 'string' } }],
    requestBody: {
      required: true,
      content: { 'application/json': json, ...(file && { 'multipart/form-data': { schema: formOf(type) } }) },
    },
    responses: {
      200: {
        description: 'Committed.',
        content: { 'application/json': { schema: { $ref: getSchemaPath(answer) } } },
      },
    },
  };
}

function formOf(type: CommandType) {
  const fields = Object.entries(schemaOf(type).properties).filter(([name]) => name !== 'content');
  const file = { type: 'string', format: 'binary' };
  return { type: 'object', required: ['file'], properties: { file, ...Object.fromEntries(fields) } };
}

/** In a batch, each command has its name as `type`. */
export function batchSchemas(types: CommandType[]): Record<string, SchemaObject> {
  const inBatch = (type: CommandType): SchemaObject => {
    const schema = schemaOf(type);
    const properties = { type: { type: 'string', enum: [type.name] }, ...schema.properties };
    return { ...schema, properties, required: ['type', ...(schema.required ?? [])] };
  };
  return {
    BatchCommand: { oneOf: types.map(({ name }) => ({ $ref: getSchemaPath(`${name}InBatch`) })) },
    ...Object.fromEntries(types.map((type) => [`${type.name}InBatch`, inBatch(type)])),
  };
}

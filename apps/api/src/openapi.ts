import type { INestApplication } from '@nestjs/common';
import {
  DocumentBuilder,
  type OpenAPIObject,
  type SchemaObject,
  SwaggerModule,
  getSchemaPath,
} from '@nestjs/swagger';
import { ResultsFeed } from '@scorebook/contests';
import { CommandTypes } from '@scorebook/event-store';
import { schemaOf } from '@scorebook/fields';
import { ERROR_CODES, WARNING_CODES } from '@scorebook/refusal';
import { batchSchemas, commandPaths } from './commands/command-paths';
import { eventSchemas } from './event-schemas';
import { ProblemView } from './problem.view';

export function describeApi(app: INestApplication): OpenAPIObject {
  const heading = new DocumentBuilder()
    .setTitle('Scorebook')
    .setDescription(
      'The record book for snooker and ten-pin bowling clubs. Expect growth: new fields, event types, statuses and awards.',
    )
    .setVersion('1')
    .addSecurity('key', { type: 'http', scheme: 'bearer' })
    .build();
  const commands = app.get(CommandTypes);
  const types = [...commands.byName.values()].map(({ type }) => type);
  const results = app.get(ResultsFeed).views;
  const document = SwaggerModule.createDocument(app, heading, {
    extraModels: [ProblemView, ...types.map(({ about }) => about.answer), ...results.map(([, view]) => view)],
    autoTagControllers: false,
  });

  const schemas = document.components?.schemas ?? {};
  for (const type of types) schemas[type.name] = schemaOf(type);
  for (const [kind, view] of results)
    Object.assign((schemas.ResultView as SchemaObject).properties ?? {}, {
      [kind]: { $ref: getSchemaPath(view) },
    });
  Object.assign(schemas, batchSchemas(types), eventSchemas(schemas.EventView as SchemaObject));
  for (const [view, name, codes] of [
    ['ProblemView', 'ErrorCode', ERROR_CODES],
    ['WarningView', 'WarningCode', WARNING_CODES],
  ] as const) {
    schemas[name] = { type: 'string', enum: [...codes] };
    const code = {
      anyOf: [{ $ref: getSchemaPath(name) }, { type: 'string' }],
      description: 'Stable, for programs. Later releases add more.',
    };
    Object.assign((schemas[view] as SchemaObject).properties ?? {}, { code });
  }
  document.paths = { ...commandPaths(commands), ...document.paths };
  const content = { 'application/problem+json': { schema: { $ref: getSchemaPath(ProblemView) } } };
  for (const [path, { get, post, delete: remove }] of Object.entries(document.paths)) {
    for (const operation of [get, post, remove].flatMap((each) => each ?? [])) {
      operation.responses.default = { description: 'Refused, as RFC 9457 describes.', content };
      // A query's class does not know which of its fields the route's path gives.
      for (const parameter of operation.parameters ?? [])
        if ('name' in parameter && path.includes(`{${parameter.name}}`)) parameter.in = 'path';
    }
  }
  return document;
}

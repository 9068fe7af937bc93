import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule, getSchemaPath } from '@nestjs/swagger';
import { Catalog } from '@scorebook/event-store';
import { schemaOf } from '@scorebook/fields';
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
  const document = SwaggerModule.createDocument(app, heading, {
    extraModels: [ProblemView],
    autoTagControllers: false,
  });

  const schemas = document.components?.schemas ?? {};
  for (const [name, type] of app.get(Catalog).commands) schemas[name] = schemaOf(type);
  const content = { 'application/problem+json': { schema: { $ref: getSchemaPath(ProblemView) } } };
  for (const { get, post } of Object.values(document.paths)) {
    for (const operation of [get, post])
      if (operation)
        operation.responses.default = { description: 'Refused, as RFC 9457 describes.', content };
  }
  return document;
}

import fs from 'node:fs';
import path from 'node:path';
import { type SchemaObject, getSchemaPath } from '@nestjs/swagger';

/** From dist/apps/api/src. The build writes it, from the events' own types. */
const EVENT_DATA = path.join(__dirname, '../../../event-data.json');

/** The schema of each event's `data`, and an `EventView` that tells them apart by `type`. */
export function eventSchemas(view: SchemaObject): Record<string, SchemaObject> {
  const schemas = JSON.parse(fs.readFileSync(EVENT_DATA, 'utf8')) as Record<string, SchemaObject>;
  const types = Object.keys(schemas).flatMap((name) => /^\w+(?=Data$)/.exec(name) ?? []);
  const event = (type: SchemaObject, schema: object): SchemaObject => ({
    type: 'object',
    required: ['type', 'data'],
    properties: { type: { type: 'string', ...type }, data: schema },
  });
  const known = types.map((type) => event({ enum: [type] }, { $ref: getSchemaPath(`${type}Data`) }));
  const ofLaterRelease = event({ not: { enum: types } }, { type: 'object' });
  return {
    EventView: {
      ...view,
      properties: { ...view.properties, data: { description: 'It depends on the type.' } },
      oneOf: [...known, ofLaterRelease],
    },
    ...schemas,
  };
}

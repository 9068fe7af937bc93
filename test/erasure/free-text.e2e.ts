import fs from 'node:fs';
import path from 'node:path';
import { registryOf } from '../support/in-process';
import { ROOT, Scorebook } from '../support/scorebook';

it('declares `reason` as free text in every event that can hold one, at any depth', async () => {
  const registry = await registryOf((await Scorebook.empty()).databaseUrl);
  const schemas = JSON.parse(fs.readFileSync(path.join(ROOT, 'dist/event-data.json'), 'utf8'));
  const hasReason = (schema) =>
    typeof schema === 'object' &&
    schema !== null &&
    (schema.$ref
      ? hasReason(schemas[path.basename(schema.$ref)])
      : 'reason' in schema || Object.values(schema).some(hasReason));
  const withReason = registry.eventTypes.filter((type) => hasReason(schemas[`${type}Data`]));
  expect(withReason).toEqual(expect.arrayContaining(['FoulCalled', 'GameVoided']));
  expect(withReason.filter((type) => !registry.traitsOf(type).freeText?.includes('reason'))).toEqual([]);
});

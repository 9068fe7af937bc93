// Writes an OpenAPI schema for the data of each type of event, from the types that the aggregates evolve by.
import fs from 'node:fs';
import ts from 'typescript';
import { buildGenerator } from 'typescript-json-schema';
import { inCheckout } from './ready.mjs';

/** @typedef {import('typescript-json-schema').Definition} Schema */

/** The types that the API has a name for: their library's, and their own. Any other is written out in place. */
const NAMED = /^(Snooker(Side|Seat|Status|BallOn|Outcome)|CompetitionsRules)$/;

const { config } = ts.readConfigFile(inCheckout('tsconfig.json'), ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, inCheckout('.'));
const unions = fileNames.flatMap((file) =>
  [...fs.readFileSync(file, 'utf8').matchAll(/Aggregate: Aggregate<\w+, (\w+)>/g)].map(([, name]) => ({
    file,
    name,
  })),
);
// No event holds a package's type, and reading those would take most of the time.
const host = ts.createCompilerHost(options);
host.fileExists = (/** @type {string} */ file) => !file.includes('node_modules') && fs.existsSync(file);
const generator = buildGenerator(
  ts.createProgram(
    unions.map(({ file }) => file),
    options,
    host,
  ),
  { required: true, strictNullChecks: true, aliasRef: true, constAsEnum: true, ignoreErrors: true },
);

/** @type {Record<string, Schema>} */
const schemas = {};

for (const { file, name } of unions) {
  const library = file.replace(/.*\/libs\/(\w)(\w+).*/, (_, initial, rest) => initial.toUpperCase() + rest);
  const { definitions = {}, ...union } = generator?.getSchemaForSymbol(name) ?? {};
  /** @type {(schema: unknown) => Schema} */
  const converted = (schema) =>
    JSON.parse(JSON.stringify(schema), (_key, value) => {
      if (!value?.$ref) return inOpenApi(value);
      const type = decodeURIComponent(value.$ref.replace('#/definitions/', ''));
      if (!NAMED.test(library + type)) return converted(definitions[type]);
      schemas[library + type] = converted(definitions[type]);
      return { $ref: `#/components/schemas/${library}${type}` };
    });
  const events = converted(union);
  for (const { properties } of /** @type {Schema[]} */ (events.anyOf ?? [events])) {
    const { type, data } = /** @type {Record<string, Schema>} */ (properties);
    for (const each of type.enum ?? []) schemas[`${each}Data`] = data;
  }
}

fs.mkdirSync(inCheckout('dist'), { recursive: true });
fs.writeFileSync(inCheckout('dist/event-data.json'), JSON.stringify(schemas));

/**
 * OpenAPI 3.0 has no null type, list of types, constant or tuple. An intersection becomes one object.
 * @param {Schema} schema
 * @returns {Schema}
 */
function inOpenApi(schema) {
  if (schema?.const !== undefined) return inOpenApi({ ...schema, const: undefined, enum: [schema.const] });
  if (Array.isArray(schema?.items)) return { ...schema, items: schema.items[0] };
  if (schema?.allOf) {
    const parts = /** @type {Schema[]} */ (schema.allOf);
    const properties = Object.assign({}, ...parts.map((part) => part.properties));
    const required = [...new Set(parts.flatMap((part) => part.required ?? []))];
    return { type: 'object', properties, ...(required.length > 0 && { required }) };
  }
  const members = Array.isArray(schema?.type) ? schema.type.map((type) => ({ type })) : schema?.anyOf;
  if (!members) return schema;
  const given = /** @type {Schema[]} */ (members).filter(({ type }) => type !== 'null');
  const orNull = (/** @type {Schema} */ member) => ({
    ...member,
    nullable: true,
    enum: member.enum && [...member.enum, null],
  });
  const anyOf = given.length < members.length ? given.map(orNull) : given;
  return { ...schema, type: undefined, anyOf: undefined, ...(anyOf.length > 1 ? { anyOf } : anyOf[0]) };
}

import ts from 'typescript';
import { inCheckout } from './ready.mjs';

/**
 * An OpenAPI schema for the data of each type of event, read from the types of the aggregates that evolve by them,
 * and for the parts that events share.
 * @returns {{ data: Record<string, object>, parts: Record<string, object> }}
 */
export function eventSchemas() {
  const { config } = ts.readConfigFile(inCheckout('tsconfig.json'), (file) => ts.sys.readFile(file));
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, inCheckout('.'));
  const declaring = fileNames.filter((file) => /Aggregate: Aggregate</.test(ts.sys.readFile(file) ?? ''));
  const program = ts.createProgram(declaring, options);
  const checker = program.getTypeChecker();

  /** @type {(type: ts.Type, name: string) => ts.Type} */
  const fieldOf = (type, name) => checker.getTypeOfSymbol(/** @type {ts.Symbol} */ (type.getProperty(name)));

  /** @type {(type: ts.Type) => ts.Type[]} */
  const membersOf = (type) => (type.isUnion() ? type.types : [type]);

  /** @type {Record<string, object>} */
  const parts = {};

  /** @type {(type: ts.Type) => object} A type with a name becomes a part, under its library's name and its own. */
  function partOrSchemaOf(type) {
    const { name = '__', declarations } = type.aliasSymbol ?? type.getSymbol() ?? {};
    const [, initial = '', rest] =
      /libs\/(\w)(\w+)\/src/.exec(declarations?.[0]?.getSourceFile().fileName ?? '') ?? [];
    if (!rest || name.startsWith('__') || type.aliasTypeArguments) return schemaOf([type]);
    const part = `${initial.toUpperCase()}${rest}${name}`;
    parts[part] ??= schemaOf([type]);
    return { $ref: `#/components/schemas/${part}` };
  }

  /** @type {(types: readonly ts.Type[]) => object} */
  function schemaOf(types) {
    const members = [...new Set(types.flatMap(membersOf))];
    const given = members.filter(({ flags }) => !(flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined)));
    const nullable = members.some(({ flags }) => flags & ts.TypeFlags.Null) ? { nullable: true } : undefined;
    const words = given.flatMap((type) => (type.isStringLiteral() ? [type.value] : [])).sort();
    if (words.length === given.length)
      return { type: 'string', enum: nullable ? [...words, null] : words, ...nullable };
    const schemas = [...new Set(given.map((type) => JSON.stringify({ ...shapeOf(type), ...nullable })))];
    return JSON.parse(schemas.length === 1 ? schemas.join() : `{"anyOf":[${schemas.join()}]}`);
  }

  /** @type {(type: ts.Type) => object} */
  function shapeOf(type) {
    if (type.flags & ts.TypeFlags.StringLike) return { type: 'string' };
    if (type.flags & ts.TypeFlags.NumberLike) return { type: 'number' };
    if (type.flags & ts.TypeFlags.BooleanLike) return { type: 'boolean' };
    if (checker.isArrayType(type) || checker.isTupleType(type))
      return {
        type: 'array',
        items: schemaOf(checker.getTypeArguments(/** @type {ts.TypeReference} */ (type))),
      };
    const entry = type.getStringIndexType();
    if (entry && !(entry.flags & ts.TypeFlags.Never))
      return { type: 'object', additionalProperties: schemaOf([entry]) };
    const fields = type.getProperties().toSorted((one, other) => one.name.localeCompare(other.name, 'en'));
    const isRequired = (/** @type {ts.Symbol} */ { name }) =>
      !membersOf(fieldOf(type, name)).some(({ flags }) => flags & ts.TypeFlags.Undefined);
    const required = fields.filter(isRequired).map(({ name }) => name);
    const present = fields.filter(({ name }) => !(fieldOf(type, name).flags & ts.TypeFlags.Undefined));
    const properties = Object.fromEntries(
      present.map(({ name }) => [name, partOrSchemaOf(fieldOf(type, name))]),
    );
    return { type: 'object', properties, ...(required.length > 0 && { required }) };
  }

  const events = declaring
    .flatMap(
      (file) => checker.getSymbolAtLocation(/** @type {ts.Node} */ (program.getSourceFile(file))) ?? [],
    )
    .flatMap((module) => checker.getExportsOfModule(module).map((each) => checker.getTypeOfSymbol(each)))
    .filter((type) => type.getSymbol()?.name === 'Aggregate')
    .flatMap((type) =>
      checker
        .getTypeArguments(/** @type {ts.TypeReference} */ (type))
        .slice(1)
        .flatMap(membersOf),
    );
  const named = events.flatMap((event) =>
    membersOf(fieldOf(event, 'type')).map((name) => ({
      name: /** @type {ts.StringLiteralType} */ (name).value,
      data: fieldOf(event, 'data'),
    })),
  );
  const names = [...new Set(named.map(({ name }) => name))].sort();
  const dataOf = (/** @type {string} */ type) =>
    named.filter(({ name }) => name === type).map(({ data }) => data);
  return { data: Object.fromEntries(names.map((name) => [name, schemaOf(dataOf(name))])), parts };
}

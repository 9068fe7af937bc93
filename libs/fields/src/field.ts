export type Schema = Record<string, unknown>;
export type InputClass<T extends object = object> = new () => T;

/** An input's fields, without its methods. */
export type FieldsOf<Input> = {
  [
    Name in keyof Input as Input[Name] extends (...args: never) => unknown ? never : Name & string
  ]: Input[Name];
};

/** A kind of value: how it is checked, described and put into its one canonical form. */
export interface Kind {
  /** Completes "… must be". */
  expected: string;
  schema: Schema;
  test: (value: unknown) => boolean;
  /** Runs on a value that passed the test. */
  tidy?(value: never): unknown;
  /** For query strings, forms and flags, where every value arrives as text. */
  fromText?(text: string): unknown;
}

export interface Declaration {
  kind: Kind;
  description: string;
  required: boolean;
}

const declared = new Map<object, Map<string, Declaration>>();

function declare(declaration: Declaration): PropertyDecorator {
  return ({ constructor }, name) => {
    declared.set(constructor, new Map(fieldsOf(constructor)).set(String(name), declaration));
  };
}

/** Declares a property's validation and its OpenAPI schema at once. */
export const Field = (kind: Kind, description: string) => declare({ kind, description, required: true });

/** A field that may be left out. Null is not leaving it out. */
export const OptionalField = (kind: Kind, description: string) =>
  declare({ kind, description, required: false });

/** A class's fields, inherited ones first. */
export function fieldsOf(input: object | null): ReadonlyMap<string, Declaration> {
  if (!input) return new Map();
  return declared.get(input) ?? fieldsOf(Object.getPrototypeOf(input) as object | null);
}

export function schemaOf(
  input: InputClass,
): Schema & { properties: Record<string, Schema>; required?: string[] } {
  const fields = [...fieldsOf(input)];
  const required = fields.filter(([, field]) => field.required).map(([name]) => name);
  return {
    type: 'object',
    additionalProperties: false,
    properties: Object.fromEntries(
      fields.map(([name, { kind, description }]) => [name, { ...kind.schema, description }]),
    ),
    ...(required.length > 0 && { required }),
  };
}

import { type FieldError, Refusal } from '@scorebook/refusal';
import { IS_DEFINED, ValidateBy, type ValidationError, validateSync } from 'class-validator';
import { type InputClass, fieldsOf } from './field';

const MOST_UNKNOWN_FIELDS_LISTED = 20;

/** Makes a checked instance from outside data, or refuses it with every bad field. It descends only into declared objects. */
export function parseInput<T extends object>(type: InputClass<T>, raw: unknown): T {
  return fillIn(new type(), raw);
}

export function fillIn<T extends object>(input: T, raw: unknown): T {
  const given = asFields(raw);
  const fields = fieldsOf(input.constructor);
  const values = input as Record<string, unknown>;
  const errors: FieldError[] = [];

  for (const [field, value] of Object.entries(given)) {
    if (fields.has(field)) values[field] = value;
    else if (value !== undefined && errors.length < MOST_UNKNOWN_FIELDS_LISTED) {
      errors.push({
        field,
        message: `${JSON.stringify(field)} is not a field here; there are ${[...fields.keys()].join(', ') || 'none'}.`,
      });
    }
  }
  for (const { property: field } of validate(input)) {
    const fault = values[field] === undefined ? 'is missing; it must be' : 'must be';
    errors.push({ field, message: `${field} ${fault} ${fields.get(field)?.kind.expected ?? 'valid'}.` });
  }
  if (errors.length > 0) throw Refusal.malformed(...errors);

  for (const [field, { kind }] of fields) {
    if (kind.tidy && values[field] !== undefined)
      values[field] = inField(field, () => kind.tidy?.(values[field] as never));
  }
  return input;
}

const decorated = new WeakSet<object>();

/** IsDefined, the one check that is never skipped, but null is left to the kind. */
const Present = ValidateBy({ name: IS_DEFINED, validator: { validate: (value) => value !== undefined } });

/** For each input, class-validator searches all the classes that it knows. So it learns of one only on first use. */
function validate(input: object): ValidationError[] {
  const prototype = Object.getPrototypeOf(input) as object;
  if (!decorated.has(prototype)) {
    decorated.add(prototype);
    for (const [name, { kind, required }] of fieldsOf(input.constructor)) {
      const presence = required ? [Present] : [];
      for (const decorate of [...presence, ...kind.checks({})]) decorate(prototype, name);
    }
  }
  return validateSync(input, {
    skipUndefinedProperties: true,
    dismissDefaultMessages: true,
    forbidUnknownValues: false,
  });
}

/** Gives the faults inside a field their whole path, like `matches.0.players`. */
export function inField<T>(outer: string | number, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof Refusal) || error.status !== 400) throw error;
    const inner = error.particulars.errors as FieldError[];
    throw Refusal.malformed(
      ...inner.map(({ field, message, plain }) => ({
        plain,
        field: `${outer}.${field}`,
        message: message.replace(/^"?/, (quote) => `${quote}${outer}.`),
      })),
    );
  }
}

/** Turns the text of a query string, a form or flags into the values that `parseInput` expects. */
export function fromText(type: InputClass, raw: object): Record<string, unknown> {
  const fields = fieldsOf(type);
  return Object.fromEntries(
    Object.entries(raw).map(([field, value]: [string, unknown]) => [
      field,
      typeof value === 'string' ? (fields.get(field)?.kind.fromText?.(value) ?? value) : value,
    ]),
  );
}

export function asFields(raw: unknown): Record<string, unknown> {
  if (typeof raw === 'object' && raw !== null && !Array.isArray(raw)) return raw as Record<string, unknown>;
  throw Refusal.malformed({ field: '', message: 'The body must be a JSON object.' });
}

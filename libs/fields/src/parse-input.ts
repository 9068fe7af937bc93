import { type FieldError, Refusal } from '@scorebook/refusal';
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
  for (const [field, { kind, required }] of fields) {
    const value = values[field];
    if (value === undefined ? !required : kind.test(value)) continue;
    const fault = value === undefined ? 'is missing; it must be' : 'must be';
    errors.push({ field, message: `${field} ${fault} ${kind.expected}.` });
  }
  if (errors.length > 0) throw Refusal.malformed(...errors);

  for (const [field, { kind }] of fields) {
    if (kind.tidy && values[field] !== undefined)
      values[field] = inField(field, () => kind.tidy?.(values[field] as never));
  }
  return input;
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

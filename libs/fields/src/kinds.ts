import { LIMITS } from '@scorebook/refusal';
import { isDate } from '@scorebook/settings';
import {
  arrayMaxSize,
  arrayMinSize,
  isArray,
  isBoolean,
  isInt,
  isObject,
  isRFC3339,
  isString,
  matches,
  max,
  min,
} from 'class-validator';
import { type InputClass, type Kind, type Schema, schemaOf } from './field';
import { inField, parseInput } from './parse-input';

// class-validator's checks are called directly. Its decorators would search all their metadata for every stroke.

export const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** NUL and half a character would also make a stored event unreadable in SQL. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/u;

export function satisfying(expected: string, schema: Schema, test: (value: unknown) => boolean): Kind {
  return { expected, schema, test };
}

export function textThat(expected: string, schema: Schema, test: (text: string) => boolean): Kind {
  return satisfying(expected, { type: 'string', ...schema }, (value) => isString(value) && test(value));
}

export const id: Kind = {
  expected: 'a UUID',
  schema: { type: 'string', format: 'uuid' },
  test: (value) => isString(value) && matches(value, UUID),
  tidy: (value: string) => value.toLowerCase(),
};

export const flag: Kind = {
  expected: 'true or false',
  schema: { type: 'boolean' },
  test: isBoolean,
  fromText: (text) => (text === 'true' || text === 'false' ? text === 'true' : text),
};

export function wholeNumber(minimum: number, maximum?: number): Kind {
  return {
    expected:
      maximum === undefined
        ? `a whole number, ${minimum} or more`
        : `a whole number from ${minimum} to ${maximum}`,
    schema: { type: 'integer', minimum, maximum },
    test: (value) => isInt(value) && min(value, minimum) && max(value, maximum ?? Number.MAX_SAFE_INTEGER),
    fromText: (text) => (/^-?\d+$/.test(text) ? Number(text) : text),
  };
}

export function line(maxLength: number): Kind {
  return textThat(
    `text of 1 to ${maxLength} characters, without control characters`,
    { minLength: 1, maxLength },
    (text) => text.trim() !== '' && !UNPRINTABLE.test(text) && Array.from(text).length <= maxLength,
  );
}

export const reason = line(LIMITS.reasonLength);

/** One of the words, in any letter case. */
export function oneOf(words: readonly string[]): Kind {
  return {
    ...textThat(`one of ${words.join(', ')}`, { enum: words }, (text) => words.includes(text.toLowerCase())),
    tidy: (value: string) => value.toLowerCase(),
  };
}

/** A year outside these is a slip, like 0024 for 2024. */
const [FIRST_YEAR, LAST_YEAR] = [1900, 2100];
const YEARS = `from ${FIRST_YEAR} to ${LAST_YEAR}`;
const isLikely = (year: number) => year >= FIRST_YEAR && year <= LAST_YEAR;

/** One end of a period. Unlike a day that is recorded, it may be far ahead, to leave that end open. */
export const bound = textThat(
  `a day of the calendar since ${FIRST_YEAR}, as YYYY-MM-DD`,
  { format: 'date' },
  (text) => isDate(text) && Number(text.slice(0, 4)) >= FIRST_YEAR,
);

export const year = wholeNumber(FIRST_YEAR, 9999);

export const date = textThat(
  `a day of the calendar ${YEARS}, as YYYY-MM-DD`,
  { format: 'date' },
  (text) => isDate(text) && isLikely(Number(text.slice(0, 4))),
);

export const time: Kind = {
  ...textThat(
    `a time ${YEARS} in RFC 3339, like 2024-11-15T20:05:00Z`,
    { format: 'date-time' },
    (text) =>
      isRFC3339(text) && isDate(text.slice(0, 10)) && isLikely(new Date(text.toUpperCase()).getUTCFullYear()),
  ),
  tidy: (value: string) => new Date(value.toUpperCase()).toISOString(),
};

/** Text when it comes in JSON, bytes when it is uploaded. */
export const fileContent = satisfying(
  "the file's text",
  { type: 'string' },
  (value) => typeof value === 'string' || value instanceof Uint8Array,
);

/** An object whose fields are checked later, by the class that its `type` names. */
export function typedObject(schema: Schema): Kind {
  return { expected: 'an object with a type', schema, test: isObject };
}

export function listOf(item: Kind, minItems: number, maxItems?: number): Kind {
  const count =
    maxItems === undefined
      ? `${minItems} or more`
      : minItems === maxItems
        ? minItems
        : `${minItems} to ${maxItems}`;
  return {
    expected: `a list of ${count}, each ${item.expected}`,
    schema: { type: 'array', items: item.schema, minItems, maxItems },
    test: (value) =>
      isArray(value) &&
      arrayMinSize(value, minItems) &&
      arrayMaxSize(value, maxItems ?? Infinity) &&
      value.every((each) => item.test(each)),
    tidy: (values: never[]) =>
      values.map((value, index) => inField(index, () => item.tidy?.(value) ?? value)),
  };
}

export function orNull(kind: Kind): Kind {
  const words = kind.schema.enum as string[] | undefined;
  return {
    expected: `${kind.expected}, or null`,
    schema: { ...kind.schema, nullable: true, ...(words && { enum: [...words, null] }) },
    test: (value) => value === null || kind.test(value),
    tidy: (value: never) => (value === (null as unknown) ? null : (kind.tidy?.(value) ?? value)),
  };
}

/** An object with the fields that a class declares. */
export function objectOf(type: InputClass): Kind {
  return {
    expected: 'an object',
    schema: schemaOf(type),
    test: isObject,
    tidy: (value: object) => parseInput(type, value),
  };
}

/** Some words. As text, commas separate them. */
export const words: Kind = {
  ...satisfying(
    'one or more words, separated by commas',
    { type: 'array', items: { type: 'string' }, minItems: 1 },
    (value) => {
      const given = wordsIn(value);
      return (
        given.length > 0 && given.every((word) => typeof word === 'string' && /^ *[\w-]{1,100} *$/.test(word))
      );
    },
  ),
  tidy: (value: string | string[]) => [...new Set(wordsIn(value).map((word) => String(word).trim()))],
};

function wordsIn(value: unknown): unknown[] {
  return [value].flat().flatMap((each: unknown) => (typeof each === 'string' ? each.split(',') : [each]));
}

/** For a kind that a form gives as JSON text. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

import { type FieldError, Refusal } from '@scorebook/refusal';
import { Field, OptionalField, schemaOf } from './field';
import * as kinds from './kinds';
import { fromText, parseInput } from './parse-input';

const ID = '0e9d1c64-7b3a-4f52-8c17-2a6b5d4e9f30';
const colour = kinds.oneOf(['red', 'pink']);

class AtTable {
  @Field(kinds.id, 'The frame.') frameId!: string;
}

class Shot extends AtTable {
  @OptionalField(kinds.wholeNumber(1, 15), 'How many.') count?: number;
  @OptionalField(kinds.orNull(colour), 'Hit first.') firstHit?: string | null;
  @OptionalField(kinds.listOf(colour, 0, 2), 'Potted.') potted?: string[];
  @OptionalField(kinds.listOf(kinds.wholeNumber(-9, 9), 2, 2), 'Starts.') handicaps?: number[];
  @OptionalField(kinds.flag, 'In-off.') inOff?: boolean;
  @OptionalField(kinds.line(5), 'Why.') reason?: string;
  @OptionalField(kinds.date, 'The day.') playedOn?: string;
  @OptionalField(kinds.time, 'The time.') occurredAt?: string;
}

function errorsIn(body: unknown): FieldError[] {
  try {
    parseInput(Shot, body);
    return [];
  } catch (error) {
    if (error instanceof Refusal && error.status === 400) return error.particulars.errors as FieldError[];
    throw error;
  }
}

describe('parsing input', () => {
  it('says so where there are no fields at all', () => {
    expect(() => parseInput(Object, { x: 1 })).toThrow('"x" is not a field here; there are none.');
  });

  it('gives an instance with only what was sent', () => {
    const shot = parseInput(Shot, { frameId: ID, count: undefined });
    expect(shot).toBeInstanceOf(Shot);
    expect(shot).toEqual({ frameId: ID });
  });

  it.each<[keyof Shot, unknown, unknown]>([
    ['frameId', ID.toUpperCase(), ID],
    ['count', 15, 15],
    ['firstHit', 'Pink', 'pink'],
    ['firstHit', null, null],
    ['potted', ['RED', 'red'], ['red', 'red']],
    ['potted', [], []],
    ['handicaps', [-9, 0], [-9, 0]],
    ['inOff', false, false],
    ['reason', '🎱'.repeat(5), '🎱'.repeat(5)],
    ['playedOn', '2024-02-29', '2024-02-29'],
    ['occurredAt', '2024-11-15T21:05:00+01:00', '2024-11-15T20:05:00.000Z'],
    ['occurredAt', '2024-11-15t20:05:00.123456z', '2024-11-15T20:05:00.123Z'],
  ])('takes %s %j as %j', (field, given, tidied) => {
    expect(parseInput(Shot, { frameId: ID, [field]: given })[field]).toEqual(tidied);
  });

  describe.each<[keyof Shot, unknown[]]>([
    ['frameId', ['7', `${ID}\n`, [ID], null]],
    ['count', [0, 16, 1.5, '2', true, [2], null]],
    ['firstHit', ['purple', '', 1, ['red']]],
    ['potted', ['red', ['red', 'purple'], [null], [['red']], ['red', 'red', 'red'], {}, null]],
    ['handicaps', [[1], [1, 2, 3], [1, 10], [1, '2'], [1, null], [[1], [2]]]],
    ['inOff', ['true', 1, null]],
    ['reason', ['', '  ', 'sixsix', 'a\u0000', 'a\nb', '\ud83c', 5]],
    ['playedOn', ['2023-02-29', '2024-2-9', '15/11/2024', '2024-11-15T00:00:00Z', 20241115]],
    [
      'occurredAt',
      [
        '2024-11-15',
        '2024-11-15T20:05:00',
        '2024-02-30T20:05:00Z',
        '1899-12-31T20:05:00Z',
        '9999-12-31T23:00:00-05:00',
        0,
      ],
    ],
  ])('refuses as %s', (field, values) => {
    it.each(values.map((value) => [value]))('%j', (value) => {
      expect(errorsIn({ frameId: ID, [field]: value }).map((error) => error.field)).toEqual([field]);
    });
  });

  it('lists every bad field, with what it should be', () => {
    expect(errorsIn({ cuont: 2, count: 0 })).toEqual(
      expect.arrayContaining([
        {
          field: 'cuont',
          message: expect.stringMatching(/^"cuont" is not a field here; there are frameId, count, /),
        },
        { field: 'frameId', message: 'frameId is missing; it must be a UUID.' },
        { field: 'count', message: 'count must be a whole number from 1 to 15.' },
      ]),
    );
  });

  it.each(['__proto__', 'constructor', 'toString'])('knows no field called %s', (field) => {
    expect(errorsIn(JSON.parse(`{"frameId":"${ID}","${field}":{}}`)).map((error) => error.field)).toEqual([
      field,
    ]);
  });

  it('lists at most twenty unknown fields', () => {
    const unknown = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`field${index}`, 1]));
    expect(errorsIn({ frameId: ID, ...unknown })).toHaveLength(20);
  });

  it.each([[null], [[]], ['text'], [7]])('refuses %j as a body', (body) => {
    expect(errorsIn(body)).toEqual([{ field: '', message: 'The body must be a JSON object.' }]);
  });
});

describe('a query string', () => {
  it('has its numbers and flags read from text', () => {
    expect(fromText(Shot, { count: '3', inOff: 'false', reason: '12' })).toEqual({
      count: 3,
      inOff: false,
      reason: '12',
    });
  });

  it('keeps what it cannot read, for parsing to refuse', () => {
    const query = { count: '3x', inOff: 'yes', other: '1' };
    expect(fromText(Shot, query)).toEqual(query);
  });
});

describe('the schema', () => {
  it('comes from the same declarations, inherited ones included', () => {
    expect(schemaOf(Shot)).toMatchObject({
      additionalProperties: false,
      required: ['frameId'],
      properties: {
        frameId: { type: 'string', format: 'uuid', description: 'The frame.' },
        count: { type: 'integer', minimum: 1, maximum: 15 },
      },
    });
    expect(Object.keys(schemaOf(AtTable).properties)).toEqual(['frameId']);
  });
});

describe('objects inside a field', () => {
  class Visit {
    @Field(kinds.listOf(kinds.objectOf(Shot), 1, 9), 'The shots.') shots!: Shot[];
    @OptionalField(kinds.orNull(kinds.objectOf(AtTable)), 'Where.') table?: AtTable | null;
  }

  it('are checked and tidied like the whole', () => {
    expect(parseInput(Visit, { shots: [{ frameId: ID.toUpperCase() }], table: null })).toEqual({
      shots: [{ frameId: ID }],
      table: null,
    });
  });

  it.each([
    [{ shots: [{ frameId: ID }, { frameId: ID, count: 0 }] }, 'shots.1.count must be a whole number'],
    [{ shots: [{ frameId: ID }], table: { frameId: ID, x: 1 } }, '"table.x" is not a field here'],
    [{ shots: [[{ frameId: ID }]] }, 'each an object'],
  ])('name the path to a fault in %j', (body, message) => {
    expect(() => parseInput(Visit, body)).toThrow(message);
  });
});

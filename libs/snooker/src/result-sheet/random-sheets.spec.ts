import { Refusal } from '@scorebook/refusal';
import { Calendar } from '@scorebook/settings';
import fc from 'fast-check';
import { readResultSheet } from './read-result-sheet';

const calendar = new Calendar('UTC', () => Date.parse('2025-06-01'));
const COLUMNS = ['Date', 'Home', 'Away', 'Frames', 'Table'];

const frame = fc
  .tuple(fc.integer({ min: 20, max: 147 }), fc.nat(146), fc.boolean(), fc.nat(2))
  .map(([won, lost, homeWins, count]) => {
    const side = (pair) => (homeWins ? pair : pair.toReversed());
    return { scores: side([won, lost % won]), breaks: side([[won - 9, 9].slice(0, count), []]) };
  });
const match = fc.record({
  playedOn: fc.nat(3_000).map((day) => new Date(Date.UTC(2015, 0, day)).toISOString().slice(0, 10)),
  players: fc.shuffledSubarray(['Ann', 'Zoë Müller', 'Reed, Bob', "O'Neill", 'May'], {
    minLength: 2,
    maxLength: 2,
  }),
  frames: fc.array(frame, { minLength: 1, maxLength: 7 }),
});

const DATES = {
  iso: (date) => date,
  dmy: (date) => date.split('-').reverse().join('.'),
  mdy: (date) => new Date(date).toLocaleDateString('en-US', { timeZone: 'UTC' }),
  words: (date) => new Date(date).toLocaleDateString('en-GB', { timeZone: 'UTC', dateStyle: 'full' }),
};
const form = fc.record({
  columns: fc.shuffledSubarray(COLUMNS, { minLength: COLUMNS.length }),
  dates: fc.constantFrom(...Object.keys(DATES)),
  between: fc.constantFrom(';', '; ', ', ', ' ', '\n'),
  dash: fc.constantFrom('-', ' – '),
  separator: fc.constantFrom(',', ';', '\t', '|', ' '),
  lineEnd: fc.constantFrom('\n', '\r\n'),
});

function sheetOf(matches, { columns, dates, between, dash, separator, lineEnd }) {
  const written = ({ scores, breaks }) =>
    scores
      .map((score, side) => (breaks[side].length > 0 ? `${score}(${breaks[side].join()})` : score))
      .join(dash);
  const rows = matches.map(({ playedOn, players: [Home, Away], frames }) => {
    const cells = {
      Date: DATES[dates](playedOn),
      Home,
      Away,
      Frames: frames.map(written).join(between),
      Table: '3',
    };
    return columns.map((column) => cells[column]);
  });
  const quoted = (cell) => (cell.includes(separator) || cell.includes('\n') ? `"${cell}"` : cell);
  return [columns, ...rows].map((cells) => cells.map(quoted).join(separator)).join(lineEnd);
}

describe('random result sheets', () => {
  it('any matches, in any form, read back the same', () =>
    fc.assert(
      fc.asyncProperty(fc.array(match, { minLength: 1, maxLength: 5 }), form, async (matches, how) => {
        const dateOrder = ['dmy', 'mdy'].includes(how.dates) ? how.dates : undefined;
        const { rows } = await readResultSheet({ content: sheetOf(matches, how), dateOrder }, calendar);
        expect(rows.map(({ playedOn, players, frames }) => ({ playedOn, players, frames }))).toEqual(matches);
      }),
      { seed: 147, numRuns: 400 },
    ));

  it('any bytes give rows or a refusal', () => {
    const piece = fc.constantFrom(
      ...',,,;\t| \n"019-/()',
      '55-40',
      '2024-11-19',
      '03/04/24',
      'Nov',
      'Ann',
      'Bob',
      'Frame 1',
    );
    const text = fc
      .string({ unit: piece, maxLength: 40, size: 'max' })
      .map((body) => `${COLUMNS.join()}\n${body}`);
    return fc.assert(
      fc.asyncProperty(fc.oneof(text, fc.uint8Array({ maxLength: 200, size: 'max' })), async (content) => {
        const outcome = await readResultSheet({ content }, calendar).then(
          ({ rows }) => rows,
          (error) => error,
        );
        if (!Array.isArray(outcome)) expect(outcome).toBeInstanceOf(Refusal);
      }),
      { seed: 147, numRuns: 1_000 },
    );
  });
});

import { Refusal } from '@scorebook/refusal';
import fc from 'fast-check';
import { encode } from 'iconv-lite';
import writeXlsxFile from 'write-excel-file/node';
import { ballAfter, FIRST_BALL, framesOf, isStrike, markOf, scorecardOf, totalOf } from '../domain/scorecard';
import { readGame } from './game-file.testing';

const NAMES = ['Ann', 'Zoë', 'Jan de Vries', "O'Neill", 'Vries, Jan de', 'Player', 'Fox', 'Mary-Jo'];

/** Draws above the pins standing clear the rack, so strikes and spares are common. */
const game = fc.array(fc.nat(13), { minLength: 21, maxLength: 21 }).map((draws) => {
  const rolls = [];
  for (let due = FIRST_BALL; due; due = ballAfter(due, rolls.at(-1).pins)) {
    rolls.push({ pins: Math.min(draws[rolls.length], due.standing) });
  }
  return rolls;
});

const byFrame = (card) => framesOf(card).map(({ balls }) => balls.map(markOf).join(''));
const NOTATIONS = {
  pins: ({ balls }) => balls.map(({ pins }) => String(pins)),
  padded: ({ balls }) => balls.map(({ pins }) => String(pins).padStart(2, '0')),
  decimal: ({ balls }) => balls.map(({ pins }) => pins.toFixed(1)),
  marks: ({ balls }) => balls.map((ball) => markOf(ball).toLowerCase()),
  boxes: ({ balls }) =>
    balls.flatMap((ball) => (isStrike(ball) && ball.frame < 10 ? ['10', ''] : String(ball.pins))),
  // Without any mark, a frame to a cell is not a supported form.
  frames: (card) => (/\D/.test(byFrame(card).join('')) ? byFrame(card) : NOTATIONS.pins(card)),
};

const form = fc.record({
  notation: fc.constantFrom(...Object.keys(NOTATIONS)),
  title: fc.boolean(),
  header: fc.constantFrom('none', 'numbers', 'words'),
  total: fc.boolean(),
  aligned: fc.boolean(),
  separator: fc.constantFrom(',', ', ', ';', '\t', '|', ' '),
  quoted: fc.boolean(),
  trailing: fc.boolean(),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
  encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'windows-1252'),
  addBOM: fc.boolean(),
});
const players = fc.uniqueArray(fc.record({ name: fc.constantFrom(...NAMES), rolls: game }), {
  minLength: 1,
  selector: ({ name }) => name,
});

function rowsOf(cards, { notation, title, header, total, aligned }) {
  const totalled = total && header !== 'none';
  const headings = Array.from(
    { length: notation === 'frames' && !aligned ? 10 : 21 },
    (_, index) => `${header === 'words' ? 'Roll ' : ''}${index + 1}`,
  );
  const lines = cards.map(({ name, rolls }) => {
    const cells = NOTATIONS[notation](scorecardOf(rolls));
    const boxes = aligned ? headings.map((_, index) => cells[index] ?? '') : cells;
    return [name, ...boxes, ...(totalled ? [String(totalOf(scorecardOf(rolls)))] : [])];
  });
  return [
    ...(title ? [['Thursday league']] : []),
    ...(header === 'none' ? [] : [['Name', ...headings, ...(totalled ? ['Total'] : [])]]),
    ...lines,
  ];
}

function bytesOf(rows, { separator, quoted, trailing, lineEnd, encoding, addBOM }) {
  const lines = rows.map((cells) =>
    cells.map((cell) => (quoted || cell.includes(',') ? `"${cell}"` : cell)).join(separator),
  );
  return encode(lines.join((trailing ? separator : '') + lineEnd), encoding, {
    addBOM: addBOM || encoding.startsWith('utf-16'),
  });
}

const cardsIn = async (bytes) => (await readGame(bytes)).cards.map(({ name, rolls }) => ({ name, rolls }));

async function expectGamesOrRefusal(content) {
  const outcome = await cardsIn(content).catch((error) => error);
  if (Array.isArray(outcome))
    expect(outcome.map(({ rolls }) => scorecardOf(rolls).due)).toEqual(outcome.map(() => null));
  else expect(outcome).toBeInstanceOf(Refusal);
}

describe('random game files', () => {
  it('any legal game, in any form of text, reads back the same', () =>
    fc.assert(
      fc.asyncProperty(players, form, async (cards, how) => {
        expect(await cardsIn(bytesOf(rowsOf(cards, how), how))).toEqual(cards);
      }),
      { seed: 300, numRuns: 500 },
    ));

  it('any legal game in a workbook reads back the same', () =>
    fc.assert(
      fc.asyncProperty(players, form, async (cards, how) => {
        const rows = rowsOf(cards, how).map((cells) =>
          cells.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell)),
        );
        expect(await cardsIn(await writeXlsxFile(rows).toBuffer())).toEqual(cards);
      }),
      { seed: 300, numRuns: 25 },
    ));

  it("a slip in the first player's rolls never loses the player", () =>
    fc.assert(
      fc.asyncProperty(
        game,
        game,
        fc.nat(),
        fc.constantFrom(...'O ,;."x-/7', ''),
        async (first, second, at, slip) => {
          const [ann, bob] = [first, second].map((rolls) => rolls.map(({ pins }) => pins).join());
          const slipped = [...ann].toSpliced(at % ann.length, 1, slip).join('');
          const outcome = await cardsIn(`Ann,${slipped}\nBob,${bob}`).then(
            (cards) => cards.map(({ name }) => name).join(),
            (error) => `line ${error.particulars.errors.map(({ line }) => line).join()}`,
          );
          expect(['Ann,Bob', 'line 1']).toContain(outcome);
        },
      ),
      { seed: 300, numRuns: 500 },
    ));

  it('any bytes give whole games or a refusal', () => {
    const piece = fc.constantFrom(
      ...',;\t| \n\r"0179X/-F().:⑧',
      '10',
      ',0,0,0,0',
      'Ann',
      'Name',
      'Total',
      'Lane',
      'Surname',
      'sep=',
    );
    const opening = fc.constantFrom('', 'PK\x03\x04', '\xff\xfe', '\xfe\xff', '\xff\xfe\0\0');
    const bytes = fc
      .tuple(opening, fc.uint8Array({ maxLength: 200, size: 'max' }))
      .map(([first, rest]) => Buffer.concat([Buffer.from(first, 'latin1'), rest]));
    return fc.assert(
      fc.asyncProperty(
        fc.oneof(bytes, fc.string({ unit: piece, maxLength: 80, size: 'max' })),
        expectGamesOrRefusal,
      ),
      {
        seed: 300,
        numRuns: 1_000,
      },
    );
  });
});

import { MEGABYTE } from '@scorebook/refusal';
import fc from 'fast-check';
import { readTable } from '../read-table';
import { refusal, TALLY } from '../read-table.testing';
import { writeWorkbook } from '../writing';
import { handMade, workbook, zip } from './workbook.testing';

const ANN = ['Ann', 1, 2];

const read = (bytes) => readTable({ content: bytes }, TALLY);

describe('reading a workbook', () => {
  it('gives text, numbers and dates with their row numbers', async () => {
    const bytes = await workbook([['One', [[], [null, ' Zoë ', 7, 0, new Date('2024-11-05')]]]]);
    expect((await read(bytes)).rows).toEqual([{ line: 2, cells: ['Zoë', '7', '0', '2024-11-05'] }]);
  });

  it.each(['Ann_x000A_Lee', '_x005F_x0041_', '_x0041_x0042_', '_X0041_'])(
    'gets %s back as it was written',
    async (name) => {
      const bytes = await writeWorkbook([
        { title: 'One', columns: [name, 'b'].map((label) => ({ field: label, label })), rows: [[name, 1]] },
      ]);
      expect((await read(bytes)).rows.map(({ cells }) => cells[0])).toEqual([name, name]);
    },
  );

  it('splits lines that Excel left whole in the first column', async () => {
    const { rows } = await read(await workbook([['One', [['Ann;1;2'], [], ['Bob;3;4']]]]));
    expect(rows).toEqual([
      { line: 1, cells: ['Ann', '1', '2'] },
      { line: 3, cells: ['Bob', '3', '4'] },
    ]);
  });

  it('picks the sheet that fits, and names the one it skips', async () => {
    expect(
      await read(
        await workbook([
          ['Notes', [['Bring chalk']]],
          ['Scores', [ANN]],
        ]),
      ),
    ).toMatchObject({
      rows: [{ cells: ['Ann', '1', '2'] }],
      warnings: [{ code: 'sheet-skipped', message: expect.stringContaining('"Notes"') }],
    });
  });

  it('passes over a hidden template and a chart', async () => {
    const row = '<row><c t="str"><v>Ann</v></c><c><v>1</v></c><c><v>2</v></c></row>';
    const more = '<sheet name="Template" state="hidden" r:id="a"/><sheet name="Chart" r:id="chart"/>';
    expect(await read(handMade(row, '', more))).toMatchObject({
      tab: { name: 'One' },
      warnings: [{ message: 'The sheet "Template" was skipped: it is hidden.' }],
    });
  });

  it('tells a formula without a saved value from one that gave no text', async () => {
    const { rows } = await read(
      handMade('<row><c><v>7</v></c><c><f>A1</f><v/></c><c t="str"><f>""</f><v/></c></row>'),
    );
    expect(rows).toEqual([{ line: 1, cells: ['7', ''], unsaved: [1], hollow: [2] }]);
  });

  it('holds only the rows that are filled, however far apart', async () => {
    const { rows } = await read(
      handMade('<row r="1"><c><v>7</v></c></row><row r="199000"><c r="ZZ199000"><v>8</v></c></row>'),
    );
    expect(rows.map(({ line, cells }) => [line, cells.length])).toEqual([
      [1, 1],
      [199_000, 702],
    ]);
  });

  it('will not choose between two sheets that fit', async () => {
    await expect(
      read(
        await workbook([
          ['May', [ANN]],
          ['June', [ANN]],
        ]),
      ),
    ).rejects.toMatchObject(refusal(422, '"May", "June"'));
  });

  it.each([
    ['an error', '<c r="A1" t="e"><v>#NAME?</v></c>', '', '#NAME?'],
    ['a cell without an address', '<c><v>7</v></c>', '', '7'],
    [
      'text in runs',
      '<c t="inlineStr"><is><r><t>A_x006E_</t></r><r><t>n</t></r><rPh><t>an</t></rPh></is></c>',
      '',
      'Ann',
    ],
    ['a date with a format of its own', '<c s="1"><v>45611.9</v></c>', '', '2024-11-15'],
    ['a number with a format of its own', '<c s="2"><v>150</v></c>', '', '150'],
    ['a formula', '<c r="A1"><f>3+4</f><v>7</v></c>', '', '7'],
    [
      'an ISO date in no time zone',
      '<c r="A1" t="d"><v>2024-11-05T00:00:00</v></c>',
      '',
      '2024-11-05T00:00:00',
    ],
    ['a date counted from 1904', '<c r="A1" s="0"><v>1</v></c>', '<workbookPr date1904="1"/>', '1904-01-02'],
    [
      'the same from LibreOffice',
      '<c r="A1" s="0"><v>1</v></c>',
      '<workbookPr date1904="true"/>',
      '1904-01-02',
    ],
  ])('reads %s', async (_, cell, settings, text) => {
    expect((await read(handMade(`<row r="1">${cell}</row>`, settings))).rows[0].cells).toEqual([text]);
  });

  it('ignores formatting in the farthest cell', async () => {
    const bytes = handMade(
      '<row r="1"><c r="A1"><v>7</v></c></row><row r="1048576"><c r="XFD1048576" s="0"/></row>',
    );
    expect((await read(bytes)).rows).toEqual([{ line: 1, cells: ['7'] }]);
  });

  it('refuses a small workbook that unpacks to something huge, even if it understates its size', async () => {
    const bytes = handMade('<row/>'.repeat(1.5 * MEGABYTE));
    await expect(read(bytes)).rejects.toMatchObject(refusal(413, 'limit of 8 MB'));
    const unpackedSizeAt = bytes.indexOf('PK\x01\x02') + 24;
    bytes.writeUInt32LE(100, unpackedSizeAt);
    await expect(read(bytes)).rejects.toMatchObject(refusal(413, 'limit of 8 MB'));
  });

  it.each([
    [
      'a value in the farthest cell',
      () => handMade('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
      refusal(413, 'too far out'),
    ],
    [
      'thousands of sheets',
      () => handMade('', '', '<sheet r:id="a"/>'.repeat(2_000)),
      refusal(413, '1,000 sheets'),
    ],
    ['one endless cell', () => handMade(' '.repeat(2 * MEGABYTE)), refusal(413, 'holds too much')],
    ['endless nesting', () => handMade('<a>'.repeat(1_000)), refusal(422, 'damaged')],
    ['half a workbook', () => handMade('').subarray(0, 300), refusal(422, 'damaged')],
    ['an OpenDocument file', () => zip({ 'content.xml': '' }), refusal(422, '.ods')],
    ['a Word document', () => zip({ 'word/document.xml': '' }), refusal(422, 'Word')],
    ['another zip', () => zip({ 'scores.csv': '' }), refusal(422, 'a zip archive')],
  ])('refuses %s', async (_, bytes, expected) => {
    await expect(read(bytes())).rejects.toMatchObject(expected);
  });

  it('reads a workbook with any one byte changed as it was, or refuses it', async () => {
    const sound = handMade('<row r="1"><c r="A1"><v>7</v></c></row>');
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 4, max: sound.length - 1 }), fc.nat(255), async (at, byte) => {
        const outcome = await read(Buffer.from(sound).fill(byte, at, at + 1)).then(
          ({ rows }) => rows[0].cells.join(),
          (error) => error.status,
        );
        expect(['7', 413, 422]).toContain(outcome);
      }),
      { seed: 147, numRuns: 200 },
    );
  });
});

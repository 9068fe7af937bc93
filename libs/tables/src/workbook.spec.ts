import { MEGABYTE } from '@scorebook/refusal';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/node';
import { readTable } from './read-table';
import { refusal, TALLY } from './read-table.fixture';

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const ANN = ['Ann', 1, 2];

const read = (bytes) => readTable(bytes, TALLY);
const workbook = (sheets) =>
  writeXlsxFile(sheets.map(([sheet, data]) => ({ sheet, data, dateFormat: 'dd/mm/yyyy' }))).toBuffer();
const zip = (parts) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, Buffer.from(text)])), {
      level: 1,
    }),
  );

/** For what the writer will not produce. Style 0 is a date. */
const handMade = (rows, settings = '', sheets = 1) =>
  zip({
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    'xl/workbook.xml': `<workbook>${settings}<sheets>${'<sheet name="One" r:id="a"/>'.repeat(sheets)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${RELATION}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="14"/></cellXfs></styleSheet>',
  });

describe('reading a workbook', () => {
  it('gives text, numbers and dates with their row numbers', async () => {
    const bytes = await workbook([['One', [[], [null, ' Zoë ', 7, 0, new Date('2024-11-05')]]]]);
    expect((await read(bytes)).rows).toEqual([{ line: 2, cells: ['Zoë', '7', '0', '2024-11-05'] }]);
  });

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
    const bytes = handMade(' '.repeat(9 * MEGABYTE));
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
    ['thousands of sheets', () => handMade('', '', 2_000), refusal(413, '1,000 sheets')],
    ['millions of tags', () => handMade('<'.repeat(6_000_000)), refusal(413, 'holds too much')],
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

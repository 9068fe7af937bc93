import { MEGABYTE } from '@scorebook/refusal';
import { encode } from 'iconv-lite';
import { readTable } from './read-table';
import { refusal, TALLY } from './read-table.testing';

const CLEAN = 'Zoë,1,2\nŠárka,3,4\n';
const rowsOf = async (content, encoding = undefined) => (await readTable({ content, encoding }, TALLY)).rows;
const cellsOf = async (content) => (await rowsOf(content)).map(({ cells }) => cells.filter(Boolean));

describe('reading delimited text', () => {
  it.each([
    ['UTF-8', Buffer.from(CLEAN)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${CLEAN}`)],
    ['UTF-16', encode(CLEAN, 'utf-16le', { addBOM: true })],
    ['big-endian UTF-16', encode(CLEAN, 'utf-16be', { addBOM: true })],
    ['Windows-1252', encode(CLEAN, 'windows-1252')],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ["DOS's end of file", `${CLEAN}\x1a`],
    ['semicolons', CLEAN.replaceAll(',', ';')],
    ['tabs', CLEAN.replaceAll(',', '\t')],
    ['bars', CLEAN.replaceAll(',', ' | ')],
    ['spaces alone', CLEAN.replaceAll(',', '   ')],
    ['no-break and invisible spaces', CLEAN.replaceAll(',', '\u200b\u00a0')],
    ['a declared separator', `sep=:\n${CLEAN.replaceAll(',', ':')}`],
    ['lines of separators', `,,\n${CLEAN};;;\n"",""\n`],
    ['quotes', '"Zoë" , "1",="2"\n"Šárka","3","4"'],
    ['whole lines in quotes', '"Zoë,1,2"\n"Šárka,3,4"'],
    ['a Markdown table', '| Zoë | 1 | 2 |\n|---|--:|--:|\n| Šárka | 3 | 4 |'],
    ['a code fence', `\`\`\`csv\n${CLEAN}\`\`\``],
  ])('takes %s', async (_, content) => {
    expect(await cellsOf(content)).toEqual([
      ['Zoë', '1', '2'],
      ['Šárka', '3', '4'],
    ]);
  });

  it('reads a score in scientific notation, but no number that may have lost digits', async () => {
    expect(await cellsOf('Ann;4.7E+01;1,50e+02;4.54E+04;4.75E+01\nBob;1;2')).toEqual([
      ['Ann', '47', '150', '4.54E+04', '4.75E+01'],
      ['Bob', '1', '2'],
    ]);
  });

  it('numbers rows by the line they begin on, and drops an empty margin', async () => {
    expect(await rowsOf('sep=,\r\n\r\n,"Reed, ""Ace""\r\nAnn",1,2\r\n,Bob,3,4')).toEqual([
      { line: 3, cells: ['Reed, "Ace"\nAnn', '1', '2'] },
      { line: 5, cells: ['Bob', '3', '4'] },
    ]);
  });

  it('lets no stray quotes swallow the rows between them', async () => {
    const rows = await rowsOf('Ann,1,2,"\nBob,3,4,x\nCy,5,6,"');
    expect(rows.map(({ line, fault }) => [line, Boolean(fault)])).toEqual([
      [1, true],
      [2, false],
      [3, true],
    ]);
  });

  it.each([
    ['\xd0\xcf\x11\xe0\xa1\xb1', '.xls'],
    ['%PDF-1.7', 'PDF'],
    ['\x89PNG\r\n', 'picture'],
    ['\x1f\x8b\x08', 'archive'],
    ['{\\rtf1', 'rich text'],
    ['<html><table>', 'web page'],
    ['\x01\0\0\x02', 'binary'],
  ])('says what %j is', async (opening, what) => {
    await expect(rowsOf(Buffer.from(opening, 'latin1'))).rejects.toMatchObject(refusal(422, what));
  });

  it.each([
    ['bytes', 'x'.repeat(MEGABYTE + 1), refusal(413, 'at most 1 MB')],
    ['rows', 'Ann,1,2\n'.repeat(100_000), refusal(413, 'at most 10 rows')],
    ['cells', `${CLEAN}${'1,'.repeat(1_001)}`, refusal(422, 'Line 3: a line may hold at most 1,000 cells')],
    ['characters in a line', 'x'.repeat(100_001), refusal(422, '100,000 characters')],
  ])('refuses too many %s', async (_, content, expected) => {
    await expect(rowsOf(content)).rejects.toMatchObject(expected);
  });

  it("takes trailing separators out to Excel's last column", async () => {
    expect(await cellsOf(`Ann,1,2${','.repeat(16_381)}`)).toEqual([['Ann', '1', '2']]);
  });
});

describe('an encoding', () => {
  const read = async (content, encoding = undefined) => {
    const { rows, warnings } = await readTable({ content, encoding }, TALLY);
    return [rows.map(({ cells }) => cells[0]).join(), ...warnings.map(({ code }) => code)];
  };

  it('is said to be assumed where it is Windows-1252', async () => {
    expect(await read(encode(CLEAN, 'windows-1252'))).toEqual(['Zoë,Šárka', 'encoding-assumed']);
  });

  it.each([
    ['utf-16le', false],
    ['utf-16be', false],
    ['utf-32le', true],
    ['utf-32be', true],
  ])('must be named if it is %s', async (encoding, addBOM) => {
    const bytes = encode(CLEAN, encoding, { addBOM });
    await expect(read(bytes)).rejects.toMatchObject(refusal(422, 'give encoding'));
    expect(await read(bytes, encoding)).toEqual(['Zoë,Šárka']);
  });

  it.each([
    ['windows-1250', 'Paweł'],
    ['Mac Roman', 'Zoë'],
    ['shift_jis', '山田'],
  ])('is %s if it is named so', async (encoding, name) => {
    expect(await read(encode(`${name},1,2`, encoding), encoding)).toEqual([name]);
  });

  it('is UTF-8 or what a mark says, whichever is named', async () => {
    expect(await read(Buffer.from(CLEAN), 'windows-1250')).toEqual(['Zoë,Šárka']);
    expect(await read(encode(CLEAN, 'utf-16le', { addBOM: true }), 'windows-1250')).toEqual(['Zoë,Šárka']);
  });

  it.each([CLEAN, '\ufeffAnn,1,2\nBob,3,4\n'])(
    'is refused at a stray byte after the UTF-8 %j',
    async (text) => {
      const bytes = Buffer.concat([Buffer.from(text), Buffer.from('Ren\xe9,5,6', 'latin1')]);
      await expect(read(bytes)).rejects.toThrow(/^Line 3: this (?:line )?is not UTF-8/);
    },
  );

  it('is refused if the text is not in it', async () => {
    await expect(read(encode(`Ann,1,2\n${CLEAN}`, 'windows-1252'), 'utf-8')).rejects.toMatchObject(
      refusal(422, 'Line 2: this is not utf-8'),
    );
  });

  it.each(['klingon', 'hex', '__proto__', 'constructor'])('is not %s', async (encoding) => {
    await expect(read(CLEAN, encoding)).rejects.toMatchObject(refusal(400, 'not an encoding'));
  });
});

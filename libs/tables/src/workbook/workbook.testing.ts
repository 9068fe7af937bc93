import { zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/node';

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export const workbook = (sheets) =>
  writeXlsxFile(sheets.map(([sheet, data]) => ({ sheet, data, dateFormat: 'dd/mm/yyyy' }))).toBuffer();

export const zip = (parts) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, Buffer.from(text)])), {
      level: 1,
    }),
  );

/** Rows for `handMade`. Text that begins with = is a formula's saved value. */
export const storedRows = (...rows) =>
  rows.map((cells) => `<row>${cells.map(storedCell).join('')}</row>`).join('');

function storedCell(cell) {
  const [, isFormula, value] = /^(=?)(.*)$/.exec(cell);
  return `<c${/^\d+$/.test(value) ? '' : ' t="str"'}>${isFormula && '<f>A1</f>'}<v>${value}</v></c>`;
}

/** For what the writer will not produce. Styles 0 and 1 are dates, and 2 is a number. */
export const handMade = (rows, settings = '', moreSheets = '') =>
  zip({
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    'xl/workbook.xml': `<workbook>${settings}<sheets><sheet name="One" r:id="a"/>${moreSheets}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>
      <Relationship Id="a" Type="${RELATION}/worksheet" Target="worksheets/sheet1.xml"/>
      <Relationship Id="chart" Type="${RELATION}/chartsheet" Target="chartsheets/sheet1.xml"/>
      <Relationship Id="s" Type="${RELATION}/styles" Target="/xl/styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-809]d\\ mmm\\ yyyy;@"/>
      <numFmt numFmtId="165" formatCode="[Red]0 &quot;days&quot;"/></numFmts>
      <cellXfs><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`,
  });

import { Refusal, faultAt } from '@scorebook/refusal';
import { mended, quotingLines } from './mends';

const rows = [
  { line: 1, cells: ['', 'Lee, "Al"', '9'] },
  { line: 3, cells: ['', 'Bob', '7'] },
];

const quoted = (table: Parameters<typeof mended>[0]) =>
  (quotingLines(Refusal.invalidFile([faultAt({ line: 1 }, 'bad.')]), [table]) as Refusal).particulars
    .badLines;

it.each([',', ';', '\t', undefined])(
  'reads a quoted line back as it was, where %j parts the cells',
  (separator) => {
    expect(mended({ rows, separator }, quoted({ rows, separator })).rows).toEqual(rows);
  },
);

it('changes or leaves out only the lines of the tab that is named', () => {
  const mends = [
    { line: 1, sheet: 'May', text: '' },
    { line: 3, sheet: 'May', text: ',Bob,8' },
  ];
  const onTab = (name: string) => mended({ rows, tab: { name, hidden: false } }, mends).rows;
  expect(onTab('May')).toEqual([{ line: 3, cells: ['', 'Bob', '8'] }]);
  expect(onTab('June')).toEqual(rows);
});

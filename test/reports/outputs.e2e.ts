import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { gameOf, sharedServer } from '../support/club';
import { scratchFolder } from '../support/postgres';

const club = sharedServer();
const YEAR = ['--year', '2024'];

const download = (query: string) => club.request('GET', `/v1/reports/${query}&year=2024`);

beforeAll(async () => {
  await club.send('ImportGameFile', gameOf('2024-05-01', 1, { '=1+1': 90, 'Vries, Zoë': 81, 王伟: 7 }));
  await club.send('ImportGameFile', gameOf('2024-05-01', 2, { '=1+1': 89, 'Vries, Zoë': 81 }));
  await club.send('RecordMatchResult', {
    players: ['@home', '007'],
    playedOn: '2024-05-01',
    frames: '70-1; 1-70; 70-1',
  });
});

it('prints a table that lines up, wide characters included', async () => {
  expect(await club.output('report', 'awards', ...YEAR)).toBe(`Awards, 2024-01-01 to 2024-12-31

Sport    Award            Winner  Value
───────  ───────────────  ──────  ─────
bowling  Highest average  =1+1    89.50
bowling  Most wins        =1+1        2
bowling  High game        =1+1       90
snooker  Best win rate    @home   66.7%
snooker  Most frames won  @home       2

Not qualified

Sport    Player  Played  Needed
───────  ──────  ──────  ──────
bowling  王伟         1       2
`);
});

it('prints the JSON that the API answers', async () => {
  expect(JSON.parse(await club.output('report', 'snooker', ...YEAR, '--format', 'json'))).toEqual(
    (await download('snooker?format=json')).body,
  );
});

it('writes CSV that Excel reads as UTF-8, without a formula', async () => {
  const { bytes, headers } = await download('bowling?format=csv');
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(headers.get('content-disposition')).toContain('bowling-2024-01-01-to-2024-12-31.csv');
  expect(parse(bytes, { bom: true, columns: true })).toMatchObject([
    { name: "'=1+1", average: '89.50', highSeries: '' },
    { name: 'Vries, Zoë', totalPins: '162' },
    { name: '王伟' },
  ]);

  const file = path.join(scratchFolder(), 'bowling.csv');
  expect(await club.output('report', 'bowling', ...YEAR, '--out', file)).toBe('');
  expect(fs.readFileSync(file)).toEqual(bytes);
});

it('writes a workbook of every report, with numbers as numbers and names as text', async () => {
  const file = path.join(scratchFolder(), 'awards.XLSX');
  await club.output('report', 'awards', ...YEAR, '--out', file);
  for (const bytes of [fs.readFileSync(file), (await download('awards?format=xlsx')).bytes]) {
    const sheets = await readExcelFile(bytes);
    expect(sheets.map(({ sheet, data }) => [sheet, ...(data.at(-1)?.slice(0, 4) ?? [])])).toEqual([
      ['Awards', 'snooker', 'most-frames-won', '@home', 2],
      ['Not qualified', 'bowling', '王伟', 1, 2],
      ['Bowling', '王伟', 1, 7, 7],
      ['Snooker', '007', 3, 1, 1 / 3],
    ]);
    expect(sheets[0]?.data[1]).toEqual(['bowling', 'highest-average', '=1+1', 89.5, 'Highest average', null]);
    expect(
      Object.values(unzipSync(bytes))
        .map((part) => strFromU8(part))
        .join(),
    ).not.toMatch(/<f[ >]/);
  }
});

it('replays a game as a table, as CSV, and as the API does', async () => {
  const [{ id }] = (await club.get('/v1/bowling/games?limit=1')).items;
  const replay = (format: string) => club.output('replay', id, '--format', format);
  expect(await replay('table')).toMatch(/^ +1 +9 +0 +Frame 1: =1\+1 knocked down 9/m);
  expect(parse(await replay('csv'), { bom: true })[0]).toEqual(['step', "'=1+1", 'Vries, Zoë', 'text']);
  expect(JSON.parse(await replay('json'))).toEqual(await club.get(`/v1/bowling/games/${id}/replay`));
});

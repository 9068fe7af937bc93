import fs from 'node:fs';
import path from 'node:path';
import { folderOf } from '../support/club';
import { ROOT, Scorebook } from '../support/scorebook';

const GAME = path.join(ROOT, 'examples/Game_2_2024_11_15');
const UNKNOWN_ID = '0b9f6c1e-5a3d-4c47-9a57-2f1d3c8e7b10';

describe('without starting a database', () => {
  let program: Scorebook;
  beforeAll(() => {
    program = new Scorebook('', { DATABASE_URL: undefined });
  });
  afterEach(() => {
    expect(fs.readdirSync(program.env.SCOREBOOK_DATA_DIR ?? '')).toEqual([]);
  });

  it('prints its version', async () => {
    const { version } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
    expect(await program.runSpawned('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  });

  it.each(['--help', 'import --help', 'help report'])('answers %s with examples', async (args) => {
    expect(await program.run(...args.split(' '))).toEqual({
      status: 0,
      stdout: expect.stringContaining('Examples:\n  scorebook '),
      stderr: '',
    });
  });

  it('has the subcommands that the manual lists', async () => {
    const namesIn = (text: string, pattern: RegExp) => new Set(text.match(pattern));
    const manual = fs.readFileSync(path.join(ROOT, 'docs/command-line.md'), 'utf8').split(/^## /m)[1] ?? '';
    expect(namesIn(await program.output('--help'), /(?<=^ {2})(?!scorebook)[a-z]+/gm)).toEqual(
      namesIn(manual, /(?<=^\| `)[a-z]+/gm),
    );
  });

  it.each([
    ['', 'Usage:'],
    ['imprt', 'Did you mean import?'],
    ['import', 'missing required argument'],
    ['import a --replace', '--reason'],
    ['import a --date 15-11-2024', 'YYYY-MM-DD'],
    ['report darts', 'bowling, snooker, awards'],
    ['report bowling --format xml', 'table, json, csv'],
    ['report bowling --year 24', 'year must be'],
    ['report bowling --from 2024-01-01', 'both from and to'],
    ['report bowling --out bowling.xls', '.xlsx'],
    ['sql', 'a query or --url'],
    ['export', '--out'],
  ])('exits with 2 for "%s"', async (args, message) => {
    expect(await program.run(...args.split(' ').filter(Boolean))).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('with a database', () => {
  let club: Scorebook;
  beforeAll(async () => {
    club = await Scorebook.empty();
  });

  it('keeps results on standard output and messages on standard error', async () => {
    const { status, stdout, stderr } = await club.run('import', GAME, '--format', 'json');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '1 file: 1 imported.\n' });
    expect(JSON.parse(stdout)).toMatchObject([{ result: 'Sjaak' }]);
  });

  it.each([
    [['replay', UNKNOWN_ID], /^There is no frame or game with the id \S+\n$/],
    [['export', '--out', GAME], /^Cannot make the folder .*\n$/],
    [['report', 'awards', '--out', path.join(GAME, 'awards.csv')], /^Cannot write .*\n$/],
  ])('exits with 1 and one line for %j', async (args, message) => {
    expect(await club.run(...args)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });

  it('exits with 1 when there is nothing to import', async () => {
    expect(await club.run('import', folderOf({}))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no files'),
    });
    expect(await club.run('import', `${GAME}.missing`)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('no such file'),
    });
  });
});

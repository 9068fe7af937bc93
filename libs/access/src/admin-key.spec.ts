import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { SetupError } from '@scorebook/settings';
import { findAdminKey } from './admin-key';

describe('the admin key', () => {
  let dataFolder: string;
  const find = (adminKey?: string) => findAdminKey({ adminKey, dataFolder });

  beforeEach(() => {
    dataFolder = fs.mkdtempSync(path.join(os.tmpdir(), 'scorebook-key-'));
  });
  afterEach(() => {
    fs.rmSync(dataFolder, { recursive: true });
  });

  it('is made at the first start, for its owner alone, and found again', () => {
    const file = path.join(dataFolder, 'admin.key');
    const first = find();
    expect(first).toEqual({ key: expect.stringMatching(/^sb_[\w-]{43}$/), file, isNew: true });
    expect(fs.statSync(file).mode & 0o777).toBe(0o600);
    expect(fs.readdirSync(dataFolder)).toEqual(['admin.key']);
    expect(find()).toEqual({ ...first, isNew: false });
  });

  it('is not written down when it comes from the settings', () => {
    expect(find('k'.repeat(24))).toEqual({ key: 'k'.repeat(24), isNew: false });
    expect(fs.readdirSync(dataFolder)).toEqual([]);
  });

  it('is refused when its file has been emptied', () => {
    fs.writeFileSync(path.join(dataFolder, 'admin.key'), '\n');
    expect(() => find()).toThrow(SetupError);
  });
});

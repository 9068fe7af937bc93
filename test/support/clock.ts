import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from './postgres';

/** A server's clock, which moves only when the test moves it. */
export class Clock {
  private readonly file = path.join(scratchFolder(), 'now');
  readonly env = {
    TEST_CLOCK_FILE: this.file,
    NODE_OPTIONS: `--import ${pathToFileURL(path.join(__dirname, 'stopped-clock.mjs'))}`,
  };
  private now = Date.parse('2024-11-15T20:00:00Z');

  constructor() {
    this.advance(0);
  }

  advance(milliseconds: number): void {
    fs.writeFileSync(`${this.file}.next`, String((this.now += milliseconds)));
    fs.renameSync(`${this.file}.next`, this.file);
  }
}

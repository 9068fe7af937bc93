import type { ReceiptView, WarningView } from '@scorebook/event-store';
import { type Sheet, writeCsv } from '@scorebook/tables';
import { Option } from 'commander';
import { print, tell } from './print';
import { terminalTable } from './terminal-table';

export type Format = 'table' | 'json' | 'csv';

export function formatOption(description = 'how to print it'): Option {
  return new Option('--format <format>', description).choices(['table', 'json', 'csv']).default('table');
}

export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** `sentence` stands in for a table that would have one row. */
export function printAs(format: Format, json: unknown, sheet: Sheet, sentence?: string): Promise<void> {
  if (format === 'json') return print(asJson(json));
  if (format === 'csv') return print(writeCsv(sheet));
  return print(sentence === undefined ? terminalTable(sheet) : `${sentence}\n`);
}

/** One result of plain fields. */
export function printOutcome(
  format: Format,
  fields: Record<string, string | number>,
  sentence: string,
): Promise<void> {
  const columns = Object.keys(fields).map((field) => ({ field, label: field }));
  return printAs(format, fields, { title: '', columns, rows: [Object.values(fields)] }, sentence);
}

/** A command's answer. Where it is not printed whole, its warnings are still told. */
export function printAnswer(
  format: Format,
  answer: ReceiptView & { warnings?: WarningView[] },
  sentence: string,
): Promise<void> {
  if (format === 'json') return print(asJson(answer));
  for (const { message } of answer.warnings ?? []) tell(message);
  return printOutcome(format, { position: answer.receipt.position, hash: answer.receipt.hash }, sentence);
}

/** A JSON list that is printed as it grows, an item to a line. */
export class JsonList {
  private before = '[\n';

  constructor(private readonly write: (text: string) => Promise<void> = print) {}

  async add(items: unknown[]): Promise<void> {
    if (items.length === 0) return;
    await this.write(this.before + items.map((item) => JSON.stringify(item)).join(',\n'));
    this.before = ',\n';
  }

  end(): Promise<void> {
    return this.write(this.before === '[\n' ? '[]\n' : '\n]\n');
  }
}

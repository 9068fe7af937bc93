import { CommandBus } from '@nestjs/cqrs';
import { Keys } from '@scorebook/access';
import { Command, CommandTypes } from '@scorebook/event-store';
import { MemberKeys } from '@scorebook/players';
import type { RecordBook } from '../record-book';

/** Each acts with a key of their own, as over HTTP. */
export class Captains {
  private readonly keys = new Map<string, string>();

  constructor(private readonly book: RecordBook) {}

  async keyOf(captain: string): Promise<string> {
    const key = this.keys.get(captain) ?? (await this.book.get(MemberKeys).create(captain)).key;
    this.keys.set(captain, key);
    return key;
  }

  async send(captain: string, command: string, body: object): Promise<unknown> {
    const { get } = this.book;
    const author = await get(Keys).holderOf(await this.keyOf(captain));
    if (!author) throw new Error("A captain's new key does not work.");
    return get(CommandBus).execute(Command.from(get(CommandTypes).named(command), body, author));
  }
}

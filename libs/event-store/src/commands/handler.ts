import { Inject, Injectable } from '@nestjs/common';
import type { Command } from './command';
import { EventStore } from './event-store';
import type { ReceiptView } from './receipt.view';
import { type Work, submissionOf } from './work';

/** A handler says what the work of its command is. On the CommandBus it is then committed by itself. */
@Injectable()
export abstract class Handler {
  @Inject(EventStore) private readonly store!: EventStore;

  /** Does all that needs no lock, such as reading a file. */
  abstract prepare(command: Command): Work | Promise<Work>;

  async execute(command: Command): Promise<ReceiptView> {
    return this.store.commit(submissionOf(command, await this.prepare(command)));
  }
}

import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { COMMAND_HANDLER_METADATA } from '@nestjs/cqrs/dist/decorators/constants';
import { Refusal } from '@scorebook/refusal';
import type { Command, CommandType } from './command';
import type { Work } from './work';

interface Preparing {
  prepare(command: Command): Work | Promise<Work>;
}

/** Every command that has a handler, by the name that routes and batches know it by. */
@Injectable()
export class CommandTypes implements OnModuleInit {
  /** `subject` is the name of the module that handles it, like `Snooker`. */
  readonly byName = new Map<string, { type: CommandType; subject: string }>();
  private readonly handlers = new Map<object, Preparing>();

  constructor(private readonly discovery: DiscoveryService) {}

  onModuleInit(): void {
    for (const { metatype, host, instance } of this.discovery.getProviders()) {
      const type = (metatype && Reflect.getOwnMetadata(COMMAND_HANDLER_METADATA, metatype)) as
        CommandType | undefined;
      if (!type) continue;
      if (this.byName.has(type.name)) throw new Error(`Two handlers take a command named ${type.name}.`);
      this.byName.set(type.name, { type, subject: host?.name.replace(/Module$/, '') ?? '' });
      this.handlers.set(type, instance as Preparing);
    }
  }

  /** The names of those that take a file. */
  get imports(): string[] {
    return [...this.byName].flatMap(([name, { type }]) => (type.about.file ? name : []));
  }

  handlerOf({ constructor }: Command): Preparing {
    const handler = this.handlers.get(constructor);
    if (!handler) throw new Error(`No handler takes ${constructor.name}.`);
    return handler;
  }

  named(name: string): CommandType {
    const known = this.byName.get(name);
    if (known) return known.type;
    throw Refusal.notFound(
      `There is no command named ${JSON.stringify(name.slice(0, 60))}; /docs lists them.`,
    );
  }
}

import { Inject, type Type } from '@nestjs/common';
import { CommandHandler } from '@nestjs/cqrs';
import {
  type Command,
  Handler,
  type Records,
  type Stream,
  type UnitOfWork,
  type Work,
} from '@scorebook/event-store';
import type { FieldsOf } from '@scorebook/fields';
import type { ChangeView } from '@scorebook/imports';
import { type Newcomers, findOrRegister, noNewcomers } from '@scorebook/players';
import { type Warning, type WarningCode, isDoubt } from '@scorebook/refusal';
import { type Calendar, Settings } from '@scorebook/settings';
import type { CompetitionState } from '../domain/competition/competition';
import type { Fixture } from '../domain/fixture/fixture';

/** What a decision is given. Whoever calls one owns the unit of work, and answers for the newcomers and warnings. */
export interface Deciding {
  unit: UnitOfWork;
  calendar: Calendar;
  newcomers: Newcomers;
  /** They hold no name, so that a receipt may keep them. */
  warnings: Warning[];
  /** In a dry run: what changes in the recorded play. These do hold names. */
  changes?: ChangeView[];
  /** For a sheet: its import, the warnings whose corrections it may take back, and the competition's play so far. */
  importing?: { importId: string; takesBack: readonly WarningCode[]; heldIds: ReadonlySet<string> };
}

export interface AtCompetition extends Deciding {
  competition: CompetitionState;
}

export interface AtFixture extends AtCompetition {
  fixture: Stream<Fixture>;
}

export type Decided = Pick<Deciding, 'newcomers' | 'warnings'>;

/** A command's fields, as plain values. */
export type Given<C> = Omit<FieldsOf<C>, Exclude<keyof Command, 'occurredAt'>>;

/** What a decision gives. Nothing if it is already so. */
export type Events<E> = E | E[] | undefined;

export function handlerOf<C extends Command, Outcome extends object>(
  type: Type<C>,
  decide: (deciding: Deciding, command: C) => Promise<Outcome>,
  answer: (outcome: Outcome & Decided, records: Records, command: C) => Promise<object>,
): Type<Handler> {
  @CommandHandler(type)
  class DecisionHandler extends Handler {
    @Inject(Settings) private readonly settings!: Settings;

    prepare(command: C): Work<Outcome & Decided> {
      return {
        exclusive: true,
        decide: async (unit) => {
          const decided = { newcomers: noNewcomers(), warnings: [] };
          return {
            ...(await decide({ unit, calendar: this.settings.calendar, ...decided }, command)),
            ...decided,
          };
        },
        // An older receipt of a command to a competition has no warnings.
        doubts: ({ warnings = [] }: Partial<Decided>) => warnings.filter(isDoubt),
        answer: (outcome, records) => answer(outcome, records, command),
      };
    }
  }
  return DecisionHandler;
}

/** An unknown name registers a player. */
export function playerIdsOf(
  { unit, newcomers }: Deciding,
  names: readonly string[],
  options: { knownPlayers?: boolean },
) {
  const named = names.map((name) => ({ name }));
  return findOrRegister(unit, named, newcomers, options);
}

export const playerIdOf = async (deciding: Deciding, name: string, options: { knownPlayers?: boolean }) =>
  (await playerIdsOf(deciding, [name], options)).join();

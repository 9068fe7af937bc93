import { signal } from '@preact/signals';
import { answerTo, api, within } from './client';
import type { CommandName, OutcomeOf, Schemas } from './types';

// Every page loads this much, for the taps that wait. What only a form needs is in commands.ts.

/** What Scorebook remarked on in the latest command that it recorded. */
export const warnings = signal<Schemas['WarningView'][]>([]);

export const post = <Name extends CommandName>(name: Name, body: object, patienceMs?: number) =>
  answerTo<unknown>(
    api.POST<`/v1/commands/${CommandName}`, never>(`/v1/commands/${name}`, {
      body,
      signal: within(patienceMs),
    } as never),
  ) as Promise<OutcomeOf<Name>>;

import { type Kind, OptionalField, kinds } from '@scorebook/fields';
import type { DateOrder } from '@scorebook/tables';
import { ImportCommand } from './import.command';
import type { SheetImportView } from './import.view';

const MOST_ROLES = 1_000;

export const textsByHeading = (what: string, example: string): Kind => ({
  ...kinds.satisfying(
    `an object of ${what} by heading, like ${example}`,
    { type: 'object', additionalProperties: { type: 'string' }, maxProperties: MOST_ROLES },
    (value) =>
      typeof value === 'object' &&
      value !== null &&
      !Array.isArray(value) &&
      Object.keys(value).length <= MOST_ROLES &&
      Object.values(value).every((role) => typeof role === 'string'),
  ),
  fromText: kinds.jsonIn,
});

/** The fields that a result sheet and a score sheet share. */
export abstract class ImportSheetCommand<Self> extends ImportCommand<Self, SheetImportView> {
  @OptionalField(
    textsByHeading('roles', '{ "For": "score1" }'),
    'Roles for columns, by heading or else by letter. In a form, it is JSON text.',
  )
  columns?: Record<string, string>;

  @OptionalField(kinds.oneOf(['dmy', 'mdy']), 'Day first or month first, where the dates do not show it.')
  dateOrder?: DateOrder;
}

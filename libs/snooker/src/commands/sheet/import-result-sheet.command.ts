import type { AboutCommand } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { ImportCommand } from '@scorebook/players';
import { LIMITS } from '@scorebook/refusal';

export class ImportResultSheet extends ImportCommand {
  static readonly about: AboutCommand = {
    summary: 'Import a sheet of written results, however often',
    role: 'scorer',
    file: { noun: 'A result sheet', bytes: LIMITS.resultSheetBytes },
    example: {
      fileName: 'winter-league.csv',
      content: 'Date,Home,Away,Frames\n2024-11-05,Ann,Bob,72(50)-31; 20-61; 66-48\n',
    },
  };

  @OptionalField(kinds.oneOf(['dmy', 'mdy']), 'Day first or month first, where the dates do not show it.')
  dateOrder?: 'dmy' | 'mdy';
}

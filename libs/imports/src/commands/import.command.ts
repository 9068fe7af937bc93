import { authorizeReplace } from '@scorebook/contests';
import { Accept, Command, type ReceiptView } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { KnownPlayers } from '@scorebook/players';
import type { WarningCode } from '@scorebook/refusal';
import { LONGEST_MEND } from '@scorebook/tables';
import { OVERRULINGS } from '../plan/plan';

const MOST_MENDS = 1_000;

class Mend {
  @Field(kinds.wholeNumber(1), "The line, as the refusal's badLines number it.")
  line!: number;

  @OptionalField(kinds.line(100), "The workbook's tab.")
  sheet?: string;

  @Field(
    kinds.textThat(
      `text of at most ${LONGEST_MEND} characters`,
      { maxLength: LONGEST_MEND },
      (text) => text.length <= LONGEST_MEND,
    ),
    'What is read in its place. Empty leaves it out.',
  )
  text!: string;
}

/** The fields that every import has. */
export abstract class ImportCommand<Self, Answer extends ReceiptView> extends Command<Self, Answer> {
  @Field(kinds.line(1_000), "The file's name. It is not stored.")
  fileName!: string;

  @Field(kinds.fileContent, "The file's text. To send its bytes, upload it as `file`.")
  content!: string | Uint8Array;

  @OptionalField(
    kinds.line(40),
    'The encoding of uploaded text that is not UTF-8 and does not say, like windows-1250.',
  )
  encoding?: string;

  @OptionalField(
    { ...kinds.listOf(kinds.objectOf(Mend), 0, MOST_MENDS), fromText: kinds.jsonIn },
    "Lines to read in place of the file's own. In a form, it is JSON text.",
  )
  mends?: Mend[];

  @OptionalField(kinds.flag, 'Corrects a recorded result that differs. Needs an admin key and a reason.')
  replace?: boolean;

  @OptionalField(kinds.reason, 'Why it is replaced.')
  reason?: string;

  @Accept(OVERRULINGS)
  accept?: WarningCode[];

  @KnownPlayers()
  knownPlayers?: boolean;

  @OptionalField(kinds.flag, 'Answers as the import would, and writes nothing.')
  dryRun?: boolean;

  override authorize(): void {
    authorizeReplace(this);
  }
}

import { ReceiptView, WarningView } from '@scorebook/event-store';

export class AwardDefinitionView {
  /** Its slug. */
  award!: string;
  title!: string;
  sport!: string;
  /** A field of the sport's report; for a built-in award, also `riseInAverage` or `pots`. */
  figure!: string;
  /** Null if it is open to everyone. Null for a visitor too. */
  group!: string | null;
  /** `month`, or null for the whole period. */
  per!: string | null;
  /** Whether the two-thirds rule applies. */
  qualified!: boolean;
  builtIn!: boolean;
}

export class AwardListView {
  items!: AwardDefinitionView[];
}

export class AwardAnswerView extends ReceiptView {
  award!: AwardDefinitionView;
  warnings?: WarningView[];
}

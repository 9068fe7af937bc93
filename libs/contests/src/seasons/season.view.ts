import { CheckpointView, ReceiptView, WarningView } from '@scorebook/event-store';

export class AwardView {
  sport!: string;
  award!: string;
  title!: string;
  /** What it goes by: a field of the sport's report, `riseInAverage` or `pots`. */
  figure!: string;
  /** Like 2024-11, for a monthly award. */
  month?: string;
  winners!: string[];
  winnerIds!: string[];
  value!: number;
}

export class SeasonView {
  id!: string;
  version!: number;
  name!: string;
  from!: string;
  to!: string;
  /** Null for a season of both sports. */
  sport!: string | null;
  status!: 'open' | 'closed';
  /** The event that closed it; null while it is open. */
  checkpoint!: CheckpointView | null;
  /** As recorded at the close, under current names; null while it is open. */
  awards!: AwardView[] | null;
}

export class SeasonListView {
  items!: SeasonView[];
}

export class SeasonAnswerView extends ReceiptView {
  season!: SeasonView;
  warnings?: WarningView[];
}

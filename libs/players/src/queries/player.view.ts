import { ReceiptView } from '@scorebook/event-store';

export class PlayerView {
  id!: string;
  version!: number;
  name!: string;
  /** Their other names, which still match. */
  aliases!: string[];
  erased!: boolean;
}

export class PlayerPageView {
  items!: PlayerView[];
  next!: string | null;
}

export class PlayerAnswerView extends ReceiptView {
  player!: PlayerView;
  newPlayers?: string[];
}

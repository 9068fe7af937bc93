/** From the side of the player who was asked about. */
export class MeetingsView {
  won!: number;
  drawn!: number;
  lost!: number;
}

export class OpponentView {
  id!: string;
  name!: string;
  /** Singles only. Each of the three is null if the two have had none. */
  matches!: MeetingsView | null;
  frames!: MeetingsView | null;
  /** Games that both finished, by who scored more. */
  games!: MeetingsView | null;
}

export class HeadToHeadView {
  /** The most often met first. */
  items!: OpponentView[];
}

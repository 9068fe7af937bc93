/** What every step of a replay has, whatever the sport. */
export class StepView {
  step!: number;
  /** Where in the log the step was recorded. */
  position!: number;
  /** The command that it was. */
  type!: string;
  /** Whose turn it was. */
  player!: string;
  playerId!: string;
  /** A sentence of commentary. */
  text!: string;
  points!: number;
  penalty!: number;
  occurredAt!: string;
  recordedAt!: string;
  recordedBy!: string;
}

/** Each step carries the whole state after it, so the steps are made one at a time, as they are sent. */
export interface Replay<Step extends StepView = StepView> {
  steps: Iterable<Step>;
}

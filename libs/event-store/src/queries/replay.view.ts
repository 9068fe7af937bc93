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
  /** The key's name; null for a visitor or a member. */
  recordedBy!: string | null;
}

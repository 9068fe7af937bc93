export class FaultView {
  /** In a malformed request. */
  field?: string;
  /** In a refused file. */
  line?: number;
  player?: string;
  frame?: number;
  message!: string;
}

export class ProblemView {
  type!: string;
  title!: string;
  status!: number;
  /** Stable, for programs. */
  code!: string;
  /** What is wrong and what to do, for people. */
  detail!: string;
  errors?: FaultView[];
  /** Which command of a batch, from 0. */
  index?: number;
}

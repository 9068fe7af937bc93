import type { StepView } from './replay.view';

const PIECE_LENGTH = 64 * 1024;

/** Each step carries the whole state after it, so the steps are made one at a time, as they are sent. */
export interface Replay<Step extends StepView = StepView> {
  steps: Iterable<Step>;
}

export function* jsonOfReplay({ steps }: Replay): Generator<string> {
  let [piece, separator] = ['{"steps":[', ''];
  for (const step of steps) {
    piece += separator + JSON.stringify(step);
    separator = ',';
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}]}`;
}

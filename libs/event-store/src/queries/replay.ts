import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import type { Author } from '@scorebook/access';
import type { StepView } from './replay.view';
import { VersionQuery } from './stream.query';

const PIECE_LENGTH = 64 * 1024;

/** Each step carries the whole state after it, so the steps are made one at a time, as they are sent. */
export interface Replay<Step extends StepView = StepView> {
  steps: Iterable<Step>;
}

export abstract class ReplayQuery<Step extends StepView> extends VersionQuery<Replay<Step>> {
  /** A visitor or a member sees neither the names of keys nor what anyone typed as a reason. */
  isForVisitor = false;

  askedBy(caller: Author | undefined): this {
    this.isForVisitor = !caller;
    return this;
  }

  replayOf(steps: Iterable<Step>): Replay<Step> {
    return { steps: this.isForVisitor ? withoutKeyNames(steps) : steps };
  }
}

function* withoutKeyNames<Step extends StepView>(steps: Iterable<Step>): Generator<Step> {
  for (const step of steps) yield Object.assign(step, { recordedBy: null });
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

export function streamed(replay: Replay): StreamableFile {
  const json = Readable.from(jsonOfReplay(replay), { objectMode: false });
  return new StreamableFile(json, { type: 'application/json; charset=utf-8' });
}

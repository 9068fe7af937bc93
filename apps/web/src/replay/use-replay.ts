import { useState } from 'preact/hooks';
import type { Frame, Game } from '../api/types';
import { useAnswer } from '../live/use-answer';

export interface Moment<Play> {
  text: string;
  isFoul?: boolean;
  play: Play;
}

export interface Replay<Play> {
  /** The start, and then one for each step. */
  moments: Moment<Play>[];
  step: number;
  /** The state at that step. */
  shown: Play;
  latest: string;
  goTo: (step: number) => void;
  /** Given while an earlier step is shown. */
  backToLive?: () => void;
}

export function useReplay<Play extends Frame | Game>(
  play: Play,
  load: () => Promise<Moment<Play>[]>,
): Replay<Play> {
  const { answer: moments = [] } = useAnswer(load, [play.version]);
  const [chosen, choose] = useState<number>();
  const last = Math.max(0, moments.length - 1);
  const step = Math.min(chosen ?? last, last);
  const earlier = step < last ? moments[step] : undefined;
  return {
    moments,
    step,
    shown: earlier?.play ?? play,
    latest: moments.at(-1)?.text ?? '',
    goTo: (wanted) => choose(wanted < last ? Math.max(0, wanted) : undefined),
    backToLive: earlier && (() => choose(undefined)),
  };
}

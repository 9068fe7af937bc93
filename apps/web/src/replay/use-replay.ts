import { useState } from 'preact/hooks';
import type { Frame, Game } from '../api/types';
import { useAnswer, useSteady } from '../live/use-answer';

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
  /** The state at each step, as far back as it is known, ending with the present one. */
  history: Play[];
  goTo: (step: number) => void;
  /** Given while an earlier step is shown. */
  backToLive?: () => void;
}

/** The replay follows a moment behind the board, and is of no use while it has too few steps. */
const earlierStates = <Play extends Frame | Game>(moments: Moment<Play>[], { steps }: Play) =>
  moments.length < steps ? [] : moments.slice(0, steps).map((moment) => moment.play);

export function useReplay<Play extends Frame | Game>(
  play: Play,
  load: () => Promise<Moment<Play>[]>,
): Replay<Play> {
  const { answer: moments = [] } = useSteady(useAnswer(['replay', play.id, play.version], load, []));
  const [chosen, choose] = useState<number>();
  const last = Math.max(0, moments.length - 1);
  const step = Math.min(chosen ?? last, last);
  const earlier = step < last ? moments[step] : undefined;
  return {
    moments,
    step,
    shown: earlier?.play ?? play,
    latest: moments.at(-1)?.text ?? '',
    history: [...earlierStates(moments, play), play],
    goTo: (wanted) => choose(wanted < last ? Math.max(0, wanted) : undefined),
    backToLive: earlier && (() => choose(undefined)),
  };
}

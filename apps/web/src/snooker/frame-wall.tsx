import { useLocation } from 'preact-iso/router';
import { useEffect } from 'preact/hooks';
import type { Frame } from '../api/types';
import { useReplay } from '../replay/use-replay';
import { Wall } from '../shell/wall';
import { namesOf } from '../widgets/wording';
import { momentsOf } from './frame-replay';
import { Scoreboard } from './scoreboard';
import { useMatchOf } from './use-match-of';

/** In a match it moves on to each new frame, since nobody stands by a television. */
export function FrameWall({ frame }: { frame: Frame }) {
  const { route } = useLocation();
  const match = useMatchOf(frame);
  const { latest } = useReplay(frame, () => momentsOf(frame));
  const inPlay = match?.status === 'in-progress' ? match.frames.at(-1) : undefined;
  useEffect(() => {
    if (inPlay && inPlay !== frame.id) route(`/frames/${inPlay}?wall`, true);
  }, [inPlay]);
  return (
    <Wall title={namesOf(frame.players)} caption={latest} page={`/frames/${frame.id}`}>
      <Scoreboard frame={frame} match={match} />
    </Wall>
  );
}

import { useLocation } from 'preact-iso/router';
import { useEffect } from 'preact/hooks';
import type { Frame } from '../api/types';
import { useReplay } from '../replay/use-replay';
import { Wall } from '../shell/wall';
import { momentsOf } from './frame-replay';
import { currentFrameOf, useMatchOf } from './match-in-play';
import { Scoreboard } from './scoreboard';
import { titleOf } from './sides';

/** In a match it moves on to each new frame, since nobody stands by a television. */
export function FrameWall({ frame }: { frame: Frame }) {
  const { route } = useLocation();
  const match = useMatchOf(frame);
  const { latest } = useReplay(frame, () => momentsOf(frame));
  const current = match && currentFrameOf(match);
  useEffect(() => {
    if (current && current !== frame.id) route(`/frames/${current}?wall`, true);
  }, [current]);
  return (
    <Wall title={titleOf(frame)} caption={latest} page={`/frames/${frame.id}`}>
      <Scoreboard frame={frame} match={match} />
    </Wall>
  );
}

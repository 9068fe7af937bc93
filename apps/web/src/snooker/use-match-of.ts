import { useEffect, useState } from 'preact/hooks';
import { get } from '../api/queries';
import type { Frame, Match } from '../api/types';
import { useAnswer } from '../live/use-answer';

const LOOK_MS = 3_000;

/** The frame's stream says nothing of its match, so between frames this looks out for the next. */
export function useMatchOf({ matchId, status, winnerId }: Frame): Match | undefined {
  const [looks, setLooks] = useState(0);
  const { answer: match } = useAnswer(
    async () => (matchId ? get('/v1/snooker/matches/{id}', { id: matchId }) : undefined),
    [matchId, status, winnerId, looks],
  );
  const isBetweenFrames = status !== 'in-progress' && match?.status === 'in-progress';
  useEffect(() => {
    const looking = isBetweenFrames
      ? setInterval(() => document.hidden || setLooks((count) => count + 1), LOOK_MS)
      : undefined;
    return () => clearInterval(looking);
  }, [isBetweenFrames]);
  return match;
}

import { useLocation } from 'preact-iso/router';
import { v4 as newId } from 'uuid';
import { seatAfter } from '@snooker/rules';
import { bySide } from '@snooker/sides';
import { openingTable } from '@snooker/table';
import { mayScore } from '../session/caller';
import { taps } from '../taps/queue';
import { queueTap } from '../taps/scoring';
import { FULL_TRIANGLE, frameOn } from './frame-on-table';
import type { MatchInPlay } from './match-in-play';
import { everyoneIn } from './sides';

/** The id of the match's next frame, if that has been started here and is not yet recorded. */
export const unsentFrameOf = ({ id, frames }: MatchInPlay) =>
  taps.value.find(({ opens }) => opens?.match.id === id && opens.match.frames.length === frames.length + 1)
    ?.opens?.frame.id;

/** It is a tap like any other, so its pad opens at once, with or without a connection. Gives its page. */
function startFrameIn(before: MatchInPlay): string {
  const { id: matchId, players, playedOn, handicaps, frames, counted, reds = FULL_TRIANGLE } = before;
  const id = newId();
  const isDoubles = everyoneIn(before).length > 2;
  const starts = bySide((side) => handicaps[side] ?? 0);
  const table = openingTable(reds, starts, seatAfter(counted.length, isDoubles), isDoubles);
  const frame = frameOn(table, { id, version: 1, playedOn, matchId, handicaps, players }, 0);
  const match = {
    ...before,
    frames: [...frames, id],
    counted: [...counted, id],
    frameWinnerIds: [...before.frameWinnerIds, null],
    choices: { startFrame: false },
  };
  const [page, place] = [`/frames/${id}`, frames.length];
  queueTap(
    { page, label: `Start frame ${place + 1}`, type: 'StartFrame', opens: { frame, match }, place },
    { matchId, frameId: id },
  );
  return page;
}

export function NextFrame({ match }: { match: MatchInPlay }) {
  const { route } = useLocation();
  if (!mayScore() || !match.choices.startFrame || unsentFrameOf(match)) return null;
  return (
    <div class="row unprinted">
      <button class="button primary" onClick={() => route(startFrameIn(match))}>
        {match.frames.length > 0 ? 'Start the next frame' : 'Start the first frame'}
      </button>
    </div>
  );
}

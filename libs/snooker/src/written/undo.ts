import type { Undoable } from '@scorebook/imports';
import {
  type Frame,
  frameAggregate,
  type FrameEvent,
  lineUpOf,
  type Match,
  matchAggregate,
  type MatchEvent,
  statusOfMatch,
} from '../domain';

export const UNDOABLE_MATCH: Undoable<Match, MatchEvent> = {
  aggregate: matchAggregate,
  isChange: ({ type, data }) =>
    type === 'MatchFrameChanged' ? data.status !== 'void' : type !== 'MatchVoided',
  mayBeHeld: (match) => statusOfMatch(match) !== 'void',
  takeBack({ now, change }, { unit, reason }) {
    if (!change) {
      unit.append(matchAggregate, now, { type: 'MatchVoided', data: { reason, retracted: true } });
      return statusOfMatch(now.state) === 'void' ? undefined : 'voided';
    }
    if (now.state.isVoid && !change.after.isVoid) return undefined;
    unit.append(matchAggregate, now, { type: 'MatchRestored', data: { reason } });
    return 'restored';
  },
};

/** Frames are counted with their match. */
export const UNDOABLE_FRAME: Undoable<Frame, FrameEvent> = {
  aggregate: frameAggregate,
  isChange: ({ type }) => type !== 'FrameVoided',
  async takeBack({ now, change }, { unit, reason }) {
    const { isVoid, matchId } = now.state;
    if (!change) {
      if (!isVoid) unit.append(frameAggregate, now, { type: 'FrameVoided', data: { reason } });
      return undefined;
    }
    const isVoidedSince =
      (isVoid && !change.after.isVoid) ||
      (matchId !== null && (await unit.get(matchAggregate, matchId)).state.isVoid);
    if (!change.before.isVoid && !isVoidedSince)
      unit.append(frameAggregate, now, {
        type: 'FrameRestored',
        data: { ...lineUpOf(change.before), reason },
      });
    return undefined;
  },
};

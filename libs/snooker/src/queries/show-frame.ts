import { undoNeedsAdminFrom } from '@scorebook/contests';
import type { Records, Stream } from '@scorebook/event-store';
import {
  frameAggregate,
  type FrameSummary,
  isFollowed,
  matchAggregate,
  scoreboardOf,
  SIDES,
  summaryOfFrame,
} from '../domain';
import type { FrameView } from './frame.view';
import { People } from './people';

export async function showFrame(records: Records, id: string): Promise<FrameView> {
  const frame = await records.get(frameAggregate, id);
  const view = viewOfFrame(frame, summaryOfFrame(frame.state), await People.in(records, frame.state));
  if (undoDependsOnMatch(view))
    view.choices.undo = !isFollowed((await records.get(matchAggregate, view.matchId)).state, id);
  return view;
}

/** A match's frame cannot be reopened once the next has started. */
export function undoDependsOnMatch(view: FrameView): view is FrameView & { matchId: string } {
  return view.matchId !== null && view.status === 'finished' && view.choices.undo;
}

export function viewOfFrame(
  { id, version }: Omit<Stream, 'state'>,
  summary: FrameSummary,
  people: People,
): FrameView {
  const { figures, choices, handicaps, finishedAt } = scoreboardOf(summary);
  const { status, players, atTable, striker, winner, steps, ...table } = figures;
  return {
    id,
    version,
    status,
    correctedAt: summary.correctedAt ?? null,
    playedOn: summary.playedOn,
    matchId: summary.matchId,
    players: SIDES.map((side) => people.side(side, players[side])),
    handicaps,
    atTable: people.nameAt(atTable),
    atTableId: people.idAt(atTable),
    striker: people.nameAt(striker),
    strikerId: people.idAt(striker),
    ...table,
    winner: people.nameAt(winner),
    winnerId: people.idAt(winner),
    steps,
    written: 'written' in summary,
    choices: { undoNeedsAdminFrom: finishedAt ? undoNeedsAdminFrom(finishedAt) : undefined, ...choices },
  };
}

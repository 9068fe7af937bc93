import { undoNeedsAdminFrom } from '@scorebook/contests';
import type { Records, Stream } from '@scorebook/event-store';
import { type Named, playersNow } from '@scorebook/players';
import {
  type Frame,
  type Pair,
  SIDES,
  type Side,
  choicesOf,
  commentaryOf,
  figuresOf,
  frameAggregate,
} from '../domain';
import { isFollowed, matchAggregate } from '../domain/match';
import type { FrameStepView, FrameView } from './frame.view';

export async function playersOf(
  records: Records,
  { playerIds }: Pick<Frame, 'playerIds'>,
): Promise<Pair<Named>> {
  const now = await playersNow(records, playerIds);
  return [now(playerIds[0]), now(playerIds[1])];
}

export async function showFrame(records: Records, id: string): Promise<FrameView> {
  const frame = await records.get(frameAggregate, id);
  const view = viewOfFrame(frame, await playersOf(records, frame.state));
  if (view.matchId && view.status === 'finished' && view.choices.undo)
    view.choices.undo = !isFollowed((await records.get(matchAggregate, view.matchId)).state, id);
  return view;
}

export function viewOfFrame(
  { id, version, state }: Stream<Frame>,
  players: Pair<Named>,
  afterSteps = state.steps.length,
): FrameView {
  const frame =
    afterSteps < state.steps.length
      ? { ...state, steps: state.steps.slice(0, afterSteps), isVoid: false }
      : state;
  const { status, players: sides, atTable, winner, steps, ...table } = figuresOf(frame);
  const finishedAt = status === 'finished' && !frame.isWritten ? frame.finishedAt : null;
  const named = (side: Side | null) => (side === null ? undefined : players[side]);
  return {
    id,
    version,
    status,
    playedOn: frame.playedOn,
    matchId: frame.matchId,
    players: SIDES.map((side) => ({ id: players[side].id, name: players[side].name, ...sides[side] })),
    atTable: named(atTable)?.name ?? null,
    atTableId: named(atTable)?.id ?? null,
    ...table,
    winner: named(winner)?.name ?? null,
    winnerId: named(winner)?.id ?? null,
    steps,
    written: frame.isWritten,
    choices: {
      undoNeedsAdminFrom: finishedAt ? undoNeedsAdminFrom(finishedAt) : undefined,
      ...choicesOf(frame),
    },
  };
}

export function* stepsOfFrame(frame: Stream<Frame>, players: Pair<Named>): Generator<FrameStepView> {
  for (const [index, { step, outcome, stamp }] of frame.state.steps.entries()) {
    yield {
      step: index + 1,
      ...stamp,
      type: step.type,
      player: players[outcome.striker].name,
      playerId: players[outcome.striker].id,
      text: commentaryOf(frame.state, index + 1, [players[0].name, players[1].name]),
      points: outcome.points,
      penalty: outcome.penalty,
      frame: viewOfFrame(frame, players, index + 1),
    };
  }
}

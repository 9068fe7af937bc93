import type { RowOf, SnookerFrameModel, SnookerShotsModel, SnookerSideModel } from '@scorebook/database';
import type { Projection, Table } from '@scorebook/event-store';
import {
  attemptsOfSeat,
  colourOf,
  everyoneIn,
  figuresOfSeat,
  type Frame,
  type FrameSummary,
  seatsIn,
  sideOf,
  statusOf,
  summaryOfFrame,
  tableOf,
  winnerOf,
} from '../domain';

export const SNOOKER_SIDES: Table = {
  name: 'projection.snooker_sides',
  key: ['frame_id', 'player_id'],
  version: 2,
};

export const SNOOKER_FRAMES: Table = { name: 'projection.snooker_frames', key: ['id'], version: 4 };

export type SideRow = RowOf<SnookerSideModel>;

const sides: Projection<Frame, SideRow> = {
  table: SNOOKER_SIDES,
  followsSteps: true,
  rows({ id, state: frame }) {
    const [status, winner, everyone] = [statusOf(frame), winnerOf(frame), everyoneIn(frame)];
    if (status === 'void') return [];
    return seatsIn(frame).map((seat) => {
      const { score, highestBreak, breaks, fouls, potted } = figuresOfSeat(frame, seat);
      const attempts = status === 'finished' && !frame.isWritten ? attemptsOfSeat(frame, seat) : undefined;
      return {
        frame_id: id,
        player_id: everyone[seat] ?? '',
        match_id: frame.matchId,
        played_on: frame.playedOn,
        status,
        doubles: frame.partnerIds !== undefined,
        score,
        won: winner === null ? null : winner === sideOf(seat),
        highest_break: highestBreak,
        breaks,
        fouls,
        potting_strokes: attempts?.pottingStrokes ?? null,
        failed_pots: attempts?.failedPots ?? null,
        marked_strokes: attempts?.markedStrokes ?? null,
        red: potted?.red ?? null,
        yellow: potted?.yellow ?? null,
        green: potted?.green ?? null,
        brown: potted?.brown ?? null,
        blue: potted?.blue ?? null,
        pink: potted?.pink ?? null,
        black: potted?.black ?? null,
      };
    });
  },
};

/** A frame in progress has none, so that a stroke rewrites none; nor has one of a single event. A list replays those. */
const summaries: Projection<Frame, Omit<RowOf<SnookerFrameModel>, 'summary'> & { summary: FrameSummary }> = {
  table: SNOOKER_FRAMES,
  rows: ({ id, version, state }) =>
    version === 1 || statusOf(state) === 'in-progress'
      ? []
      : [{ id, version, summary: summaryOfFrame(state) }],
};

/** One row of parallel lists, written at the finish, so that a stroke pays nothing for it. */
const shots: Projection<Frame, RowOf<SnookerShotsModel>> = {
  table: { name: 'projection.snooker_shots', key: ['frame_id'], version: 1 },
  rows({ id, state: frame }) {
    const { steps } = frame;
    if (steps.length === 0 || statusOf(frame) !== 'finished') return [];
    return [
      {
        frame_id: id,
        played_on: frame.playedOn,
        player_ids: everyoneIn(frame),
        seats: steps.map((_step, index) => tableOf(frame, index).seat),
        types: steps.map(({ step }) => step.type),
        colours: steps.map(({ step }) => colourOf(step) ?? ''),
        points: steps.map(({ outcome }) => outcome.points),
        penalties: steps.map(({ outcome }) => outcome.penalty),
        times: steps.map(({ stamp }) => stamp.occurredAt),
      },
    ];
  },
};

export const frameProjections = [summaries, sides, shots];

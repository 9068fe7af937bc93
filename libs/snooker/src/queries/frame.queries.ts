import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { ContestQuery } from '@scorebook/contests';
import { Database } from '@scorebook/database';
import { EventLog, type Replay, ReplayQuery, StepQuery, type Stream } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { commentaryOf, type Frame, frameAggregate, summaryOfFrame, tableOf } from '../domain';
import { SNOOKER_FRAMES } from '../projections/frames';
import type { FramePageView, FrameStepView, FrameView } from './frame.view';
import { People } from './people';
import { showFrame, undoDependsOnMatch, viewOfFrame } from './show-frame';
import { listSummaries } from './summaries';

export class GetFrame extends StepQuery<FrameView> {}

@QueryHandler(GetFrame)
export class GetFrameHandler implements IQueryHandler<GetFrame> {
  constructor(private readonly log: EventLog) {}

  async execute(query: GetFrame): Promise<FrameView> {
    const records = this.log.records();
    if (query.version === undefined && query.step === undefined) return showFrame(records, query.id);
    const frame = await this.log.read(frameAggregate, query.id, query.version);
    const summary = summaryOfFrame(frame.state, query.stepWithin(frame.state.steps.length));
    return viewOfFrame(frame, summary, await People.in(records, summary));
  }
}

export class ReplayFrame extends ReplayQuery<FrameStepView> {}

@QueryHandler(ReplayFrame)
export class ReplayFrameHandler implements IQueryHandler<ReplayFrame> {
  constructor(private readonly log: EventLog) {}

  async execute({ id, version, isForVisitor }: ReplayFrame): Promise<Replay<FrameStepView>> {
    const frame = await this.log.read(frameAggregate, id, version);
    const records = this.log.records();

    return { steps: stepsOf(frame, await People.in(records, frame.state), isForVisitor) };
  }
}

function* stepsOf(frame: Stream<Frame>, people: People, isForVisitor: boolean): Generator<FrameStepView> {
  for (const [index, { step, outcome, stamp }] of frame.state.steps.entries()) {
    const [side, striker] = [people.at(outcome.striker), people.at(tableOf(frame.state, index).seat)];
    yield {
      step: index + 1,
      ...stamp,
      recordedBy: isForVisitor ? null : stamp.recordedBy,
      type: step.type,
      player: side.name,
      playerId: side.id,
      striker: striker.name,
      strikerId: striker.id,
      text: commentaryOf(frame.state, index + 1, people.names, !isForVisitor),
      points: outcome.points,
      penalty: outcome.penalty,
      frame: viewOfFrame(frame, summaryOfFrame(frame.state, index + 1), people),
    };
  }
}

export class ListFrames extends ContestQuery<FramePageView> {
  @OptionalField(kinds.flag, 'Only the frames of matches or, if false, only single frames.')
  inMatch?: boolean;
}

const FRAMES = { aggregate: frameAggregate, table: SNOOKER_FRAMES, fromState: summaryOfFrame };

@QueryHandler(ListFrames)
export class ListFramesHandler implements IQueryHandler<ListFrames> {
  constructor(
    private readonly log: EventLog,
    private readonly database: Database,
  ) {}

  async execute(query: ListFrames): Promise<FramePageView> {
    const { items: frames, next } = await listSummaries(this.log.records(), FRAMES, query, query.inMatch);
    const items = frames.map((frame) => viewOfFrame(frame, frame.state, frame.people));

    const inDoubt = items.filter(undoDependsOnMatch);
    if (inDoubt.length > 0) {
      const where = { id: { in: inDoubt.map(({ matchId }) => matchId) } };
      const matches = await this.database.prisma.snookerMatch.findMany({
        where,
        select: { last_frame_id: true },
      });
      const lastFrames = new Set(matches.map((match) => match.last_frame_id));
      for (const frame of inDoubt) frame.choices.undo = lastFrames.has(frame.id);
    }
    return { items, next };
  }
}

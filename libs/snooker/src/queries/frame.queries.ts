import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { ContestQuery, listContests } from '@scorebook/contests';
import { Database } from '@scorebook/database';
import { EventLog, type Replay, ReplayQuery, StepQuery } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { frameAggregate } from '../domain';
import type { FramePageView, FrameStepView, FrameView } from './frame.view';
import { playersOf, showFrame, stepsOfFrame, viewOfFrame } from './show-frame';

export class ListFrames extends ContestQuery<FramePageView> {}

@QueryHandler(ListFrames)
export class ListFramesHandler implements IQueryHandler<ListFrames> {
  constructor(
    private readonly log: EventLog,
    private readonly database: Database,
  ) {}

  async execute(query: ListFrames): Promise<FramePageView> {
    const records = this.log.records();
    const { items, next } = await listContests(this.database, records, 'frame', query);
    // Read together here, they are then in memory for each item.
    const states = (await records.getAll(frameAggregate, items)).map(({ state }) => state);
    await records.load(states.flatMap(({ matchId }) => matchId ?? []));
    await playersNow(
      records,
      states.flatMap(({ playerIds }) => playerIds),
    );
    return { items: await Promise.all(items.map((id) => showFrame(records, id))), next };
  }
}

export class GetFrame extends StepQuery<FrameView> {}

@QueryHandler(GetFrame)
export class GetFrameHandler implements IQueryHandler<GetFrame> {
  constructor(private readonly log: EventLog) {}

  async execute(query: GetFrame): Promise<FrameView> {
    const records = this.log.records();
    if (query.version === undefined && query.step === undefined) return showFrame(records, query.id);
    const frame = await this.log.read(frameAggregate, query.id, query.version);
    return viewOfFrame(
      frame,
      await playersOf(records, frame.state),
      query.stepWithin(frame.state.steps.length),
    );
  }
}

export class ReplayFrame extends ReplayQuery<FrameStepView> {}

@QueryHandler(ReplayFrame)
export class ReplayFrameHandler implements IQueryHandler<ReplayFrame> {
  constructor(private readonly log: EventLog) {}

  async execute(query: ReplayFrame): Promise<Replay<FrameStepView>> {
    const frame = await this.log.read(frameAggregate, query.id, query.version);
    return query.replayOf(stepsOfFrame(frame, await playersOf(this.log.records(), frame.state)));
  }
}

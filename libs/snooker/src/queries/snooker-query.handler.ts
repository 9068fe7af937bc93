import { Injectable } from '@nestjs/common';
import { Database } from '@scorebook/database';
import { type Aggregate, EventLog, type Page, type Records, type Replay } from '@scorebook/event-store';
import { type Contest, type ContestQuery, listContests, playersNow } from '@scorebook/players';
import { frameAggregate } from '../domain';
import { matchAggregate } from '../domain/match';
import type { FrameView } from './frame.view';
import { playersOf, showFrame, stepsOfFrame, viewOfFrame } from './show-frame';
import { showMatch } from './show-match';
import { GetFrame, type GetMatch, ListFrames, ListMatches, ReplayFrame } from './snooker.queries';

@Injectable()
export class SnookerQueryHandler {
  constructor(
    private readonly log: EventLog,
    private readonly database: Database,
  ) {}

  execute(query: ListFrames | ListMatches | GetFrame | ReplayFrame | GetMatch): Promise<object> {
    if (query instanceof GetFrame) return this.show(query);
    if (query instanceof ReplayFrame) return this.replay(query);
    if (query instanceof ListFrames) return this.list(query, frameAggregate, showFrame);
    if (query instanceof ListMatches) return this.list(query, matchAggregate, showMatch);
    return showMatch(this.log.records(), query.id);
  }

  private async list<View>(
    query: ContestQuery,
    aggregate: Aggregate<Contest & { matchId?: string | null }>,
    show: (records: Records, id: string) => Promise<View>,
  ): Promise<Page<View>> {
    const records = this.log.records();
    const { items, next } = await listContests(this.database, records, aggregate.noun, query);
    // Read together here, they are then in memory for each item.
    const states = (await records.getAll(aggregate, items)).map(({ state }) => state);
    await records.load(states.flatMap(({ matchId }) => matchId ?? []));
    await playersNow(
      records,
      states.flatMap(({ playerIds }) => playerIds),
    );
    return { items: await Promise.all(items.map((id) => show(records, id))), next };
  }

  private async show(query: GetFrame): Promise<FrameView> {
    const records = this.log.records();
    if (query.version === undefined && query.step === undefined) return showFrame(records, query.id);
    const frame = await this.log.read(frameAggregate, query.id, query.version);
    return viewOfFrame(
      frame,
      await playersOf(records, frame.state),
      query.stepWithin(frame.state.steps.length),
    );
  }

  private async replay({ id, version }: ReplayFrame): Promise<Replay> {
    const frame = await this.log.read(frameAggregate, id, version);
    return { steps: stepsOfFrame(frame, await playersOf(this.log.records(), frame.state)) };
  }
}

import { Injectable } from '@nestjs/common';
import { type Aggregate, type Change, type Records, Registry } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import type { Contest, ContestKind } from './contest';
import { checkNeverMet } from './never-met';

/** What one command did to one frame, match or game. */
export interface PlayChange {
  id: string;
  kind: ContestKind;
  /** Absent for new play. */
  before?: Contest;
  after: Contest;
}

/** A rule over the play of every sport, which refuses by throwing. It is spared the strokes and rolls of play that goes on. */
export type PlayRule = (changes: readonly PlayChange[], records: Records) => void | Promise<void>;

/** The kinds of play, and the rules that the unit of work holds every command to. No sport learns of those. */
@Injectable()
export class AllPlay {
  readonly kinds = new Map<Aggregate, ContestKind>();
  readonly rules: PlayRule[] = [];

  constructor(registry: Registry) {
    registry.register({
      checks: [
        (changes, records) =>
          changes.every(({ isMidPlay }) => isMidPlay) ? undefined : this.check(changes, records),
      ],
    });
  }

  /** Those of the ids that are play. Their players are read too, so that showing each takes no more queries. */
  async load(
    records: Records,
    ids: readonly string[],
  ): Promise<Map<string, { kind: ContestKind; state: unknown }>> {
    const streams = await records.load(ids);
    const play = new Map<string, { kind: ContestKind; state: unknown }>();
    for (const { aggregate, stream } of ids.flatMap((id) => streams.get(id) ?? [])) {
      const kind = this.kinds.get(aggregate);
      if (kind) play.set(stream.id, { kind, state: stream.state });
    }
    await playersNow(
      records,
      [...play.values()].flatMap(({ kind, state }) => kind.contestOf(state).playerIds),
    );
    return play;
  }

  private async check(changes: readonly Change[], records: Records): Promise<void> {
    const ofPlay: PlayChange[] = [];
    for (const { aggregate, before, after } of changes) {
      const kind = this.kinds.get(aggregate);
      if (kind)
        ofPlay.push({
          id: after.id,
          kind,
          before: before && kind.contestOf(before.state),
          after: kind.contestOf(after.state),
        });
    }
    if (ofPlay.length > 0) for (const rule of this.rules) await rule(ofPlay, records);
    if (ofPlay.length < changes.length) await checkNeverMet(changes, records, this.kinds);
  }
}

import {
  type Aggregate,
  type KnownStream,
  type Stream,
  type UnitOfWork,
  readStreams,
} from '@scorebook/event-store';
import { playerAggregate, removePlayers } from '@scorebook/players';
import { type RecordError, Refusal, forPrograms, say, summarise } from '@scorebook/refusal';
import { type Import, importAggregate } from '../domain/import';
import { type LaterEvent, type Span, eventsAfter, namedAfter, spansOf, standingPositions } from './runs';
import type { Touched, Undoable, Undoables } from './undoable';

const STREAMS_IN_PART = 500;

export interface TakenBack {
  voided: number;
  restored: number;
  removedPlayers: string[];
}

/** Takes back all that an import wrote, or refuses with all that has been changed or used since. */
export async function takeBack(
  unit: UnitOfWork,
  imported: Stream<Import>,
  reason: string,
  all: Undoables,
): Promise<TakenBack> {
  const {
    id: importId,
    state: { run, kind: importKind },
  } = imported;
  const undoables = new Map([...all].filter(([, { onlyIn = importKind }]) => onlyIn === importKind));
  const firstPosition = unit.position + 1;
  const spans = await spansOf(unit, run);
  const stands = await standingPositions(unit);
  const later = await eventsAfter(unit, run);
  const laterOn = (id: string) => (later.get(id) ?? []).filter(({ position }) => stands(position));

  const errors: RecordError[] = [];
  const registered: string[] = [];
  for await (const part of unit.inParts(spans, STREAMS_IN_PART)) {
    const streams = await touchedIn(unit, part, undoables);
    const holders = await newHolders(unit, streams, run[1]);
    for (const { aggregate, undoable, touched } of streams) {
      const [{ id }, kind] = [touched.now, aggregate.noun];
      if (aggregate === playerAggregate && !touched.change && laterOn(id).length === 0)
        registered.unshift(id);
      if (!undoable) continue;
      let change: LaterEvent | undefined;
      for (const event of laterOn(id))
        change ??= (await undoable.isChange(event, touched, unit)) ? event : undefined;
      const holder = holders.get(id);
      const what = change
        ? say`changed${forPrograms(`, by ${change.type} at position ${change.position}`)}`
        : holder && say`put in ${forPrograms(holder, 'a fixture')}`;
      if (what)
        errors.push({
          id,
          kind,
          ...say`${forPrograms(`The ${kind} ${id}`, `A ${kind}`)} has since been ${what}.`,
        });
    }
  }
  if (errors.length > 0) {
    const detail = say`${summarise(errors)} Undo any later import first; otherwise void or correct the play itself.`;
    throw new Refusal(409, 'import-changed', detail, { errors });
  }

  const counts = { voided: 0, restored: 0 };
  for await (const part of unit.inParts(spans, STREAMS_IN_PART)) {
    for (const { undoable, touched } of await touchedIn(unit, part, undoables)) {
      const undone = await undoable?.takeBack(touched, { unit, importId, reason });
      if (undone) counts[undone]++;
    }
  }
  const named = await namedAfter(
    unit,
    run,
    registered,
    (position) => position < firstPosition && stands(position),
  );
  const removedPlayers = await removePlayers(
    unit,
    registered.filter((id) => !named.has(id)),
    importId,
  );
  await unit.check();
  unit.append(importAggregate, imported, {
    type: 'ImportUndone',
    data: { firstPosition, ...counts, reason },
  });
  return { ...counts, removedPlayers };
}

interface Found {
  aggregate: Aggregate;
  undoable?: Undoable;
  touched: Touched;
}

async function touchedIn(unit: UnitOfWork, spans: Span[], undoables: Undoables): Promise<Found[]> {
  const changed = new Map(spans.filter(({ first }) => first > 1).map((span) => [span.id, span]));
  const entries = changed.size > 0 ? await readStreams(unit.sql, [...changed.keys()]) : [];
  const replayedTo = (versionOf: (span: Span) => number) =>
    unit.registry.replay(
      entries.filter(({ stream_id, version }) => version <= versionOf(changed.get(stream_id) as Span)),
    );
  const [before, after] = [replayedTo(({ first }) => first - 1), replayedTo(({ last }) => last)];
  const streams = await unit.load(spans.map(({ id }) => id));
  return spans.map(({ id }) => {
    const { aggregate, stream } = streams.get(id) as KnownStream;
    const change = changed.has(id)
      ? { before: before.get(id)?.stream.state, after: after.get(id)?.stream.state }
      : undefined;
    return { aggregate, undoable: undoables.get(aggregate), touched: { now: stream, change } };
  });
}

/** For each stream that another has taken in since a position, as a fixture does a game: that other, in words. */
async function newHolders(
  unit: UnitOfWork,
  streams: Found[],
  position: number,
): Promise<Map<string, string>> {
  const ids = streams
    .filter(({ undoable, touched }) => undoable?.mayBeHeld?.(touched.now.state))
    .map(({ touched }) => touched.now.id);
  const held = await unit.holdersOf(ids);
  if (held.size === 0) return new Map();
  const then = unit.registry.replay(await readStreams(unit.sql, [...new Set(held.values())], { position }));
  const heldThen = ([id, holderId]: [string, string]) => {
    const holder = then.get(holderId);
    return holder && unit.registry.definitionOf(holder.aggregate).keysOf?.(holder.stream.state).includes(id);
  };
  return new Map(
    [...held].filter((each) => !heldThen(each)).map(([id, holderId]) => [id, `the fixture ${holderId}`]),
  );
}

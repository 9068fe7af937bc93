import { keyOfDay } from '@scorebook/contests';
import type { Aggregate, Event, Stream } from '@scorebook/event-store';
import type { Planning } from '@scorebook/imports';
import { type Named, playersNow } from '@scorebook/players';
import {
  bySide,
  everyFrameOf,
  frameAggregate,
  type FrameHistory,
  historyOf,
  type LineUp,
  type Match,
  matchAggregate,
  type Pair,
  type Reading,
  readingsOf,
  statusOfMatch,
} from '../domain';
import { lineUpOf } from '../domain/sides';

/** Streams are let go of after so many, so that a long sheet takes little memory. */
const MATCHES_AT_ONCE = 500;
const FRAMES_AT_ONCE = 1_000;

/** A day and two players that a singles match has, or had before an amendment. */
export interface Listing {
  id: string;
  playedOn: string;
  players: Pair<Named>;
}

/** A recorded match, as a row is held against it. */
export interface Meeting extends Listing, Pick<Match, 'position' | 'handicaps' | 'imported' | 'broughtBy'> {
  isVoid: boolean;
  isDoubles: boolean;
  readings: (Reading & Omit<Listing, 'id'>)[];
}

export const meetingKey = (playedOn: string, playerIds: readonly (string | undefined)[]): string =>
  [playedOn, ...playerIds.toSorted()].join(' ');

export const idsOf = (players: Pair<Named>): Pair<string> => [players[0].id, players[1].id];

/** As they were recorded, void ones too. */
export async function matchesBetween(records: Planning, from: string, to: string): Promise<Listing[]> {
  const ids = await records.idsBetween(
    keyOfDay(matchAggregate.noun, from),
    keyOfDay(matchAggregate.noun, to),
  );
  const singles: { id: string; data: LineUp; position: number }[] = [];
  for await (const matches of inLots(records, matchAggregate, ids, MATCHES_AT_ONCE))
    for (const { id, state } of matches)
      for (const data of [...state.amendedFrom, lineUpOf(state)])
        if (!state.retracted && !data.partnerIds && from <= data.playedOn && data.playedOn <= to)
          singles.push({ id, data, position: state.position });
  singles.sort((one, other) => one.position - other.position);
  const now = await playersNow(
    records,
    singles.flatMap(({ data }) => data.playerIds),
  );
  return singles.map(({ id, data }) => ({
    id,
    playedOn: data.playedOn,
    players: bySide((side) => now(data.playerIds[side])),
  }));
}

export async function loadMeetings(
  records: Planning,
  listings: readonly Pick<Listing, 'id'>[],
): Promise<Meeting[]> {
  const meetings: Meeting[] = [];
  for await (const matches of matchesOf(records, listings)) {
    const histories = new Map<string, FrameHistory>();
    const frameIds = matches.flatMap(({ state }) => everyFrameOf(state));
    for await (const frames of inLots(records, frameAggregate, frameIds, FRAMES_AT_ONCE))
      for (const { id, state } of frames) histories.set(id, historyOf(state));

    const lineUps = matches.flatMap(({ state }) => [state, ...state.amendedFrom]);
    const now = await playersNow(
      records,
      lineUps.flatMap(({ playerIds }) => playerIds),
    );
    const listed = ({ playedOn, playerIds }: LineUp) => ({
      playedOn,
      players: bySide((side) => now(playerIds[side])),
    });
    for (const { id, state } of matches) {
      if (state.retracted) continue;
      const { position, handicaps, imported, broughtBy, partnerIds } = state;
      const isVoid = statusOfMatch(state) === 'void';
      const readings = readingsOf(state, histories).map((reading) =>
        Object.assign(reading, listed(reading.lineUp)),
      );
      meetings.push({
        id,
        ...listed(state),
        position,
        handicaps,
        imported,
        broughtBy,
        isDoubles: partnerIds !== undefined,
        isVoid,
        readings,
      });
    }
  }
  return meetings.sort((one, other) => one.position - other.position);
}

export function matchesOf(
  records: Planning,
  listings: readonly Pick<Listing, 'id'>[],
): AsyncGenerator<Stream<Match>[]> {
  return inLots(records, matchAggregate, [...new Set(listings.map(({ id }) => id))], MATCHES_AT_ONCE);
}

async function* inLots<State, E extends Event>(
  records: Planning,
  aggregate: Aggregate<State, E>,
  ids: readonly string[],
  atOnce: number,
): AsyncGenerator<Stream<State>[]> {
  for await (const part of records.inParts(ids, atOnce)) yield await records.getAll(aggregate, part);
}

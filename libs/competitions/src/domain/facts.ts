import type { Stream } from '@scorebook/event-store';
import type { Competition } from './competition/competition';
import { type Fixture, type HeldPlay, contestsOf } from './fixture/fixture';
import type { Who } from './identity';
import { type PlayResult, isForfeit } from './play';

/** A fixture, with the result of each of its matches or games by id. */
export interface Scoresheet extends Stream<Fixture> {
  results: Record<string, PlayResult>;
  /** Where its play last changed, if all the changes since were of imports that have been undone. */
  restoredTo?: number;
}

/** All that was recorded or decided in a competition. Everything else is worked out from this. */
export interface Facts {
  competition: Competition;
  /** As the fixtures were made. */
  sheets: readonly Scoresheet[];
  who: Who;
}

export const statusOfPlay = (sheet: Scoresheet, play: HeldPlay): PlayResult['status'] =>
  isForfeit(play) ? 'finished' : resultIn(sheet, play.playId).status;

/** Void play leaves its place open. */
export const playThatCounts = (sheet: Scoresheet): HeldPlay[] =>
  sheet.state.plays.filter((play) => statusOfPlay(sheet, play) !== 'void');

export function resultIn({ results }: Scoresheet, playId: string): PlayResult {
  const result = results[playId];
  if (!result) throw new Error(`The result of ${playId} was not loaded.`);
  return result;
}

/** The last event that changed its play, or the result of any of that. */
export const playPosition = ({ state, results }: Scoresheet): number =>
  contestsOf(state).reduce(
    (latest, { playId }) => Math.max(latest, results[playId]?.resultPosition ?? 0),
    state.past.playChangedAt,
  );

/** It is the same for as long as its play is. */
export const playVersionOf = (sheet: Scoresheet): number => sheet.restoredTo ?? playPosition(sheet);

/** A closed competition is scored with its players as they were at the close. */
export function whoScores({ competition: { closing }, who }: Facts): Who {
  if (!closing) return who;
  const merged = new Map(closing.merged.map(({ playerId, into }) => [playerId, into]));
  return (id) => merged.get(id) ?? id;
}

export function everyoneIn({ competition, sheets }: Omit<Facts, 'who'>): string[] {
  const averaged = [
    ...competition.averages,
    ...competition.carried,
    ...sheets.flatMap(({ state }) => state.averages),
  ];
  const played = sheets.flatMap(({ state }) => state.past.playerIds);
  return [...new Set([...averaged.map(({ playerId }) => playerId), ...played])];
}

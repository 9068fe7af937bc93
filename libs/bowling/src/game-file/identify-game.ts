import { Refusal, advising, say } from '@scorebook/refusal';
import type { Calendar } from '@scorebook/settings';
import { laneNamed } from '../domain/lane';

export const HIGHEST_NUMBER = 999_999;

const YEAR_FIRST =
  /(?<!\d)(\d{4})[-_. ]+(\d\d?)[-_. ]+(\d\d?)(?!\d)|(?<!\d)((?:19|20)\d\d)(\d\d)(\d\d)(?!\d)/;
const YEAR_LAST = /(?<!\d)\d\d?[-_. ]\d\d?[-_. ]\d{4}(?!\d)/;
const NUMBER = /game[-_. #(]*(\d+)/i;
/** `Lane_7`, `Lane 7b`, `Lanes 7-8` or `Lane_A`. */
const LANE =
  /(?<![a-z])lanes?(?:[-_. #(]*(\d{1,4}(?:[-&+]\d{1,4}|[a-z](?![a-z]))?)(?!\d)|[-_. ]([a-z]\d{0,3})(?![a-z\d]))/i;
const DOWNLOAD_COUNT = /(?<!(?:game|lane)[-_. ]*)\(\d+\)/gi;

const EXPECTED = 'Name it Game_x_YYYY_MM_DD, as in Game_2_2024_11_15';
const GIVE_DATE = say`${EXPECTED}, or ${advising('playedOn', 'give the date as playedOn (--date on the command line)', 'give the date')}.`;
const GIVE_NUMBER = say`${EXPECTED}, or ${advising('number', "give the game's number as number (--number on the command line)", "give the game's number")}.`;

/** A game's date, number and lane: those given, or else those in its file's name. */
export function identifyGame(
  fileName: string,
  given: { playedOn?: string; number?: number; lane?: string },
  calendar: Calendar,
): { playedOn: string; number: number; lane: string | null } {
  const name = (fileName.split(/[/\\]/).at(-1) ?? '').normalize('NFKC').replace(DOWNLOAD_COUNT, '');
  const playedOn = given.playedOn ?? dateIn(name);
  const objection = calendar.objectionTo(playedOn);
  if (objection) {
    throw Refusal.invalidFile(
      given.playedOn
        ? `The date ${playedOn} ${objection}.`
        : say`The date in the file's name, ${playedOn}, ${objection}. ${GIVE_DATE}`,
    );
  }
  const undated = name.replace(YEAR_FIRST.test(name) ? YEAR_FIRST : YEAR_LAST, '/');
  const [, numbered, lettered] = LANE.exec(undated) ?? [];
  const lane = given.lane ?? numbered ?? lettered;
  return {
    playedOn,
    number: given.number ?? numberIn(undated.replace(LANE, '/'), given.playedOn !== undefined),
    lane: lane === undefined ? null : laneNamed(lane),
  };
}

function dateIn(name: string): string {
  const parts = YEAR_FIRST.exec(name)?.slice(1).filter(Boolean);
  // In Game_2_03_04_2024_10_11 the year is followed by a time, not by a month and a day.
  if (parts && !YEAR_LAST.test(name)) return parts.map((part) => part.padStart(2, '0')).join('-');
  const problem = YEAR_LAST.test(name)
    ? "The date in the file's name does not begin with the year, so day and month could be mixed up."
    : "The file's name has no date that begins with a four-digit year.";
  throw Refusal.invalidFile(say`${problem} ${GIVE_DATE}`);
}

function numberIn(undated: string, dateIsGiven: boolean): number {
  const digits = NUMBER.exec(undated)?.[1];
  if (digits === undefined) {
    // In Scores_7_2024_11_15 the 7 may or may not be the game's number.
    if (dateIsGiven || !/\d/.test(undated)) return 1;
    throw Refusal.invalidFile(
      say`The file's name does not say which game of the day this is. ${GIVE_NUMBER}`,
    );
  }
  if (Number(digits) > HIGHEST_NUMBER) {
    throw Refusal.invalidFile(say`A game's number is at most ${HIGHEST_NUMBER}. ${GIVE_NUMBER}`);
  }
  return Number(digits);
}

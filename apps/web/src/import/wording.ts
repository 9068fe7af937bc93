import type { Schemas } from '../api/types';
import { nameOfGame } from '../bowling/name-of-game';
import { capitalised, counted, day } from '../widgets/wording';

/** A fault, a clash, a doubt or a warning. */
export type Remark = Schemas['FaultView'] & Partial<Pick<Schemas['WarningView'], 'code' | 'more'>>;

export const placeOf = ({ line, sheet }: { line?: number; sheet?: string }) =>
  sheet === undefined ? `Line ${line ?? ''}` : `${sheet}, line ${line ?? ''}`;

export const pageOfPlay = ({ gameId, matchId }: Remark) =>
  gameId ? `/games/${gameId}` : matchId && `/matches/${matchId}`;

/** Like "game 2, lane 7 on 6 May 2024", or "Ann v Bob on 6 May 2024". */
export function playIn({
  matchId,
  players = [],
  playedOn,
  number = null,
  lane,
}: Omit<Remark, 'message'>): string {
  const date = playedOn ? day(playedOn) : '';
  if (matchId) return `${players.join(' v ')} on ${date}`;
  return `${number === null ? 'a ' : ''}${nameOfGame({ number, lane })} on ${date}`;
}

const corrected = (play: string) => `${play} has been corrected since it was recorded, and that stands.`;
const voided = (play: string) => `${play} has been voided since it was recorded, and stays void.`;

/** What is said of recorded play, by code. */
const ABOUT_PLAY: Partial<Record<string, (play: string, remark: Remark) => string>> = {
  'game-corrected': corrected,
  'match-corrected': corrected,
  'game-voided': voided,
  'match-voided': voided,
  'fouls-differ': (play) => `${play} has a plain 0 where this marks a foul. The scores are the same.`,
  'match-missing': (play) =>
    `${play} was imported before, and is not in this sheet. If its date or a name was mended, void it.`,
  'players-dropped': (play, { players = [] }) =>
    `${play} would lose ${players.join(', ')}. Add them to the file or, if this is another game, give its lane.`,
  'same-as-another': (play) =>
    `the same scores are recorded as ${play}. If only its date, lane or a name was wrong, amend that instead.`,
};

export function inWords(remark: Remark): string {
  const { code = '', message, plain = message, more, line } = remark;
  if (more) return `And ${counted(more, 'other')} of the same kind.`;
  const told = pageOfPlay(remark) && ABOUT_PLAY[code]?.(playIn(remark), remark);
  if (told) return line === undefined ? capitalised(told) : `${placeOf(remark)}: ${told}`;
  return plain;
}

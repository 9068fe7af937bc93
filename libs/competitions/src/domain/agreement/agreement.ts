import { type Facts, type Scoresheet, playThatCounts, playVersionOf, resultIn } from '../facts';
import { earliestOf } from '../fixture/fixture';
import { isForfeit, playersOn } from '../play';
import { scoreFixtures } from '../scoring/score-fixtures';
import type { ScoredFixture } from '../scoring/scored';
import type { Pair } from '../sides';
import { type Foreseen, waitingIn } from './submission';

export const AGREEMENTS = ['waiting', 'disputed', 'agreed', 'settled'] as const;
export type Agreement = (typeof AGREEMENTS)[number];

export function agreementOf(sheet: Scoresheet, between: Pair<string | null>): Agreement | null {
  const { confirmed, award, cancelled } = sheet.state;
  const waiting = waitingIn(sheet.state, between);
  if (waiting) return waiting.dispute ? 'disputed' : 'waiting';
  if (!confirmed || award || cancelled) return null;
  return playVersionOf(sheet) <= confirmed.position ? confirmed.agreement : null;
}

/** A rehearsed card's play, without the ids and positions that were taken back. */
export const foreseenIn = (sheet: Scoresheet): Foreseen[] =>
  playThatCounts(sheet).map((play) => {
    const { playedOn } = play;
    if (isForfeit(play)) return { playedOn, forfeitedBy: play.forfeitedBy };
    const result = { ...resultIn(sheet, play.playId), resultPosition: null };
    return { playedOn, home: play.home, away: play.away, result };
  });

/** The fixture as it would be now, with this play in place of its own. */
export function scoredWith(
  scored: Facts & { fixtures: readonly ScoredFixture[] },
  sheet: Scoresheet,
  foreseen: readonly Foreseen[],
): ScoredFixture {
  const plays = foreseen.map((play, index) => ({ ...play, playId: String(index), addedAt: 0 }));
  const results = Object.fromEntries(
    plays.flatMap((play) => ('result' in play ? [[play.playId, play.result]] : [])),
  );
  const { past } = sheet.state;
  const playerIds = [...new Set([...past.playerIds, ...playersOn(plays, 0), ...playersOn(plays, 1)])];
  const earliest = earliestOf([past.earliest, ...plays.map(({ playedOn }) => playedOn)]);
  const tried = {
    ...sheet,
    results,
    state: { ...sheet.state, plays, teamScore: null, past: { ...past, playerIds, earliest } },
  };
  const sheets = scored.sheets.map((each) => (each === sheet ? tried : each));
  return scoreFixtures({ ...scored, sheets }, scored)[scored.sheets.indexOf(sheet)] as ScoredFixture;
}

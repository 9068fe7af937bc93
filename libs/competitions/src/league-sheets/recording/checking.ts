import { playersNow } from '@scorebook/players';
import { type Warning, warningAt } from '@scorebook/refusal';
import { standingOf } from '../../domain/fixture/team-score';
import type { ScoredFixture } from '../../domain/scoring/scored';
import { SIDE_NAMES, sum } from '../../domain/sides';
import type { Entry, Stated } from '../reading/league-sheet';
import type { Recording } from './recording';

const ADVICE = 'Correct the cell or the rules, or give its column the role ignore.';

export const hasChecks = ({ points, outings }: Entry): boolean =>
  points !== undefined ||
  (outings ?? []).some((outing) =>
    outing?.lines.some((line) => line.handicap !== undefined || line.points.length + line.series.length > 0),
  );

/** Holds the scores, points, totals and handicaps beside a card against what the card comes to. */
export async function disagreements(
  recording: Recording,
  entry: Entry,
  stated: Stated,
  card: ScoredFixture,
): Promise<Warning[]> {
  const doubts: Warning[] = [];
  const doubt = (place: Entry['rows'][number], what: string, given: unknown, own: unknown) =>
    doubts.push(
      warningAt(
        place,
        'columns-disagree',
        `${what} ${String(given)}, but the card comes to ${String(own)}. ${ADVICE}`,
      ),
    );
  const { score, points } = stated;
  const isPlayed = card.status === 'played';
  if (score && standingOf(card, { score }) === 'different')
    doubt(entry, 'the score is', score.join('-'), card.score.join('-'));
  else if (
    points &&
    isPlayed &&
    ![points, entry.pointsInAll].some((pair) => pair?.join() === card.points.join())
  )
    doubt(entry, 'the points are', points.join('-'), card.points.join('-'));

  for (const side of [0, 1] as const) {
    const outing = entry.outings?.[side];
    if (!outing) continue;
    const places = card.games.flatMap((game) => game[SIDE_NAMES[side]]);
    const players = await playersNow(
      recording.unit,
      places.flatMap(({ playerId }) => playerId ?? []),
    );
    for (const line of outing.lines) {
      const [id] = await recording.idsOf(line, [line.player]);
      const own = places.filter(({ playerId }) => playerId && players(playerId).id === id);
      const handicap = own[0]?.handicap ?? 0;
      if (line.handicap !== undefined && ![handicap, handicap * own.length].includes(line.handicap))
        doubt(line, 'the handicap is', line.handicap, handicap);
      const whole = sum(line.scores.map((each) => (typeof each === 'number' ? each : 0)));
      for (const series of line.series)
        if (![series.own, series.soFar, whole, series.own + handicap * series.games].includes(series.given))
          doubt(series, 'the total is', series.given, series.own);
    }
    // They are the team's, or else shares of those, or what each bowler won.
    const given = outing.lines.flatMap((line) => line.points);
    const ofBowlers = sum([...places.map((place) => place.points), ...card.seriesPoints[side]]);
    const agree =
      given.every((each) => each === card.points[side]) ||
      [card.points[side], ofBowlers || NaN].includes(sum(given));
    if (isPlayed && !agree) doubt(outing, 'the points are', given[0], card.points[side]);
  }
  return doubts;
}

import type { Schemas } from '../../api/types';
import { figure } from '../../widgets/wording';

const EARNED_FOR: Record<Schemas['EarnedView']['for'], string> = {
  outcome: 'the result',
  frames: 'frames',
  matches: 'matches',
  games: 'games',
  series: 'the series',
  bowlerGames: "bowlers' games",
  bowlerSeries: "bowlers' series",
  aggregate: 'the aggregate',
  score: 'the team score',
  award: 'the award',
};

/** Such as "2 for games, 1 for the series". */
export const earnedInWords = (earned: Schemas['EarnedView'][], side: number) =>
  earned
    .flatMap(({ for: what, points }) =>
      points[side] ? `${figure(points[side])} for ${EARNED_FOR[what]}` : [],
    )
    .join(', ');

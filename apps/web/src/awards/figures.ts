import { figure, percent, twoPlaces } from '../widgets/wording';

/** What one of the club's own awards can go by, in words. The highest wins. */
export const FIGURES: Record<'snooker' | 'bowling', Record<string, string>> = {
  snooker: {
    wins: 'Frames won',
    frames: 'Frames played',
    winRate: 'Share of frames won',
    matchWins: 'Matches won',
    matches: 'Matches played',
    highestBreak: 'Highest break',
    fifties: 'Breaks of 50 to 99',
    centuries: 'Centuries',
    potSuccess: 'Pot success',
    fouls: 'Fouls',
    doublesWins: 'Doubles frames won',
    doublesFrames: 'Doubles frames played',
  },
  bowling: {
    average: 'Average',
    leagueAverage: 'Average, without the fraction',
    improvement: 'Improvement within the period',
    highGame: 'Highest game',
    highSeries: 'Highest series',
    lowGame: 'Lowest game',
    games: 'Games bowled',
    totalPins: 'Total pins',
    wins: 'Games won',
    draws: 'Games drawn',
    twoHundreds: 'Games of 200 or more',
    perfectGames: 'Perfect games',
    strikes: 'Strikes',
    strikeRate: 'Strike rate',
    spares: 'Spares',
    spareRate: 'Spare rate',
  },
};

export const rise = (value: number) => `${value < 0 ? '−' : '+'}${twoPlaces(Math.abs(value))}`;

const SHOWN: Partial<Record<string, (value: number) => string>> = {
  average: twoPlaces,
  improvement: rise,
  riseInAverage: rise,
  winRate: percent,
  strikeRate: percent,
  spareRate: percent,
  potSuccess: percent,
};

export const valueOf = (award: { figure: string; value: number }) =>
  (SHOWN[award.figure] ?? figure)(award.value);

const months = new Intl.DateTimeFormat('en-GB', { month: 'short', year: 'numeric', timeZone: 'UTC' });

export const monthOf = ({ month }: { month?: string }) => month && months.format(new Date(month));

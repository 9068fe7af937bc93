const numbered = (role: string, name: string, most: number) =>
  Object.fromEntries(
    Array.from({ length: most }, (_, index) => [`${role}${index + 1}`, `${name} ${index + 1}`]),
  );

const RESULTS = {
  date: 'Date',
  player1: 'Player 1',
  player2: 'Player 2',
  frames: 'Frame scores',
  count: 'Result, like 3-1',
  score1: "Player 1's score",
  score2: "Player 2's score",
  winner: 'Winner',
  break: 'Breaks',
  breakBy: 'Break made by',
  break1: "Player 1's breaks",
  break2: "Player 2's breaks",
};

const SCORES = {
  date: 'Date',
  player: 'Bowler',
  lane: 'Lane',
  number: 'Game number',
  score: 'Score',
  series: 'Series total',
  ...numbered('game', 'Game', 12),
  ...numbered('frame', 'Frame', 10),
  ...numbered('roll', 'Roll', 21),
};

const FIXTURES = {
  date: 'Date',
  round: 'Round',
  homeTeam: 'Home team',
  awayTeam: 'Away team',
  count: 'Result, like 3-1',
  score1: 'Home score',
  score2: 'Away score',
  points1: 'Home points',
  points2: 'Away points',
  time: 'Time',
  venue: 'Venue',
  lane: 'Lane',
};

const ROSTERS = { team: 'Team', player: 'Player', captain: 'Captain', handicap: 'Handicap' };

/** The words for each role that a column may have: by the kind of sheet or, for a league's, by its sport. */
export const ROLES: Record<'results' | 'scores' | 'snooker' | 'bowling', Record<string, string>> = {
  results: RESULTS,
  scores: SCORES,
  snooker: {
    ...FIXTURES,
    ...ROSTERS,
    ...RESULTS,
    partner1: "Player 1's partner",
    partner2: "Player 2's partner",
    start1: "Player 1's start",
    start2: "Player 2's start",
  },
  bowling: {
    ...FIXTURES,
    ...ROSTERS,
    average: 'Average',
    pins: 'Pins carried',
    games: 'Games carried',
    opponent: 'Opponent',
    place: 'Place in the line-up',
    points: "The team's points",
    ...SCORES,
  },
};

/** Like "game 2, lane 7". */
export const nameOfGame = ({ number, lane }: { number: number | null; lane?: string | null }) =>
  `game${number === null ? '' : ` ${number}`}${lane ? `, lane ${lane}` : ''}`;

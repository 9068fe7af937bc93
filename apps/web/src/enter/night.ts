export interface Line {
  name: string;
  /** Empty for the lane of the line above. */
  lane: string;
  scores: string[];
}

/** A night of bowling, as it is typed. */
export interface Night {
  playedOn: string;
  firstGame: string;
  games: number;
  lines: Line[];
}

export const BLANK_LINE: Line = { name: '', lane: '', scores: [] };

export const isBlank = ({ name, lane, scores }: Line) => ![name, lane, ...scores].join('').trim();

/** Nothing for a game that was not bowled. */
const totalIn = (typed = '') => (/^\s*\d+\s*$/.test(typed) ? Number(typed) : undefined);

export function seriesOf({ scores }: Line): number | undefined {
  const totals = scores.flatMap((typed) => totalIn(typed) ?? []);
  return totals.length > 0 ? totals.reduce((sum, total) => sum + total) : undefined;
}

export const laneAt = (lines: Line[], index: number) =>
  lines
    .slice(0, index + 1)
    .findLast(({ lane }) => lane.trim())
    ?.lane.trim()
    .replace(/^0+(?=\d)/, '');

/** Those who share a lane and a column played one game. */
export function gamesOf({ playedOn, firstGame, games, lines }: Night) {
  const idle = lines.find((line) => line.name.trim() && seriesOf(line) === undefined);
  if (idle) throw new Error(`${idle.name} has no score. Give one, or take the name out.`);
  const lanes = lines.map((_, index) => laneAt(lines, index));
  const played = [...new Set(lanes)].flatMap((lane) =>
    Array.from({ length: games }, (_, game) => {
      const cards = lines.flatMap(({ name, scores }, index) => {
        const score = totalIn(scores[game]);
        return lanes[index] === lane && score !== undefined ? { name: name.trim(), score } : [];
      });
      const number = Number(firstGame) + game;
      return {
        playedOn,
        lane,
        number,
        players: cards.map(({ name }) => name),
        scores: cards.map(({ score }) => score),
      };
    }),
  );
  return played.filter(({ players }) => players.length > 0);
}
